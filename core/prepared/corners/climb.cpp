#include "prepared/corners/climb.hpp"

namespace starmaze::prepared {

void Climb::push(Open open) {
  open_.push_back(open);
  std::push_heap(open_.begin(), open_.end());
}

Climb::Open Climb::pop() {
  std::pop_heap(open_.begin(), open_.end());
  const Open first = open_.back();
  open_.pop_back();
  return first;
}

void Climb::reach(const Index& index, const Visit& visit) {
  if (wasVisited(visit.node)) {
    Visit& old = visits_[places_[visit.node]];
    if (visit.cost < old.cost) old = visit;
    return;
  }
  visits_.push_back(visit);
  places_[visit.node] = static_cast<std::uint32_t>(visits_.size() - 1);
  const int rank = index.graph[visit.node].rank;
  if (rank < index.labels.count()) {
    entries_.push_back({.cost = 0, .bound = 0, .rank = rank, .node = visit.node});
  } else {
    push({rank, visit.node});
  }
}

void Climb::run(const Index& index, Point from, Point otherEnd) {
  visits_.clear();
  entries_.clear();
  open_.clear();
  index.corners.findNeighbours(from, kBothSlopes, neighbours_);
  for (const Point corner : neighbours_) {
    reach(index, {index.metric.between(from, corner), index.corners.nodeAt(corner), kNoCorner});
  }
  // Links only lead upwards, so when the lowest node is taken, every way to it has been seen.
  while (!open_.empty()) {
    const CornerId node = pop().node;
    const Cost cost = visits_[places_[node]].cost;
    const auto& links = index.graph[node].links;
    // If it is as near by way of a higher node, that one will find all that this one would.
    if (std::ranges::any_of(links, [&](const Link& link) { return costOf(link.to()) + link.cost() <= cost; }))
      continue;
    for (const Link& link : links) reach(index, {cost + link.cost(), link.to(), node});
  }
  if (entries_.empty()) return;
  for (Entry& entry : entries_) {
    entry.cost = visits_[places_[entry.node]].cost;
    entry.bound = entry.cost + index.metric.between(index.graph[entry.node].at, otherEnd);
  }
  std::swap(entries_.front(), *std::ranges::min_element(entries_, {}, &Entry::bound));
}

void Climb::traceBack(CornerId node, std::vector<CornerId>& nodes) const {
  while ((node = visits_[places_[node]].from) != kNoCorner) nodes.push_back(node);
}

}  // namespace starmaze::prepared

#include "prepared/climb.hpp"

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

bool Climb::improve(const Visit& visit) {
  if (!wasVisited(visit.node)) {
    visits_.push_back(visit);
    places_[visit.node] = static_cast<std::uint32_t>(visits_.size() - 1);
    return true;
  }
  Visit& old = visits_[places_[visit.node]];
  if (visit.cost >= old.cost) return false;
  old = visit;
  return true;
}

void Climb::reach(const Index& index, const Visit& visit) {
  const bool isNew = !wasVisited(visit.node);
  improve(visit);
  if (!isNew) return;
  const int rank = index.graph[visit.node].rank;
  if (rank < index.labels.count() || rank < index.summit) {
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

void Climb::crossSummit(const Index& index, Point goal, const Climb& fromGoal) {
  const auto estimateAt = [&](CornerId node) {
    return costOf(node) + index.metric.between(index.graph[node].at, goal);
  };
  for (const Entry& entry : entries_) push({-entry.bound, entry.node});
  for (Cost best = kNoPath; !open_.empty() && -open_.front().key < best;) {
    const auto [key, node] = pop();
    if (-key != estimateAt(node)) continue;
    const Cost cost = costOf(node);
    best = std::min(best, cost + fromGoal.costOf(node));
    for (const Link& link : index.graph[node].links) {
      if (improve({cost + link.cost(), link.to(), node})) push({-estimateAt(link.to()), link.to()});
    }
  }
}

void Climb::traceBack(CornerId node, std::vector<CornerId>& nodes) const {
  while ((node = visits_[places_[node]].from) != kNoCorner) nodes.push_back(node);
}

}  // namespace starmaze::prepared

#include "prepared/corners/contraction.hpp"

#include <cmath>
#include <utility>

namespace starmaze::prepared {
namespace {

constexpr Work kQueueWork = 32;

}  // namespace

Contraction::Contraction(CornerGraph& graph, const Corners& corners, Metric metric)
    : graph_(graph),
      corners_(corners),
      metric_(metric),
      witnesses_(graph, metric),
      nodesLeft_(static_cast<int>(graph.size())) {
  queue_.reserve(graph.size());
  levels_.reserve(graph.size());
}

std::int64_t Contraction::ownBytes() const {
  return heapBytes(queue_) + heapBytes(levels_) + std::ssize(graph_) * WitnessSearch::kBytesPerNode;
}

void Contraction::enqueue(CornerId node) {
  witnesses_.addNode();
  levels_.push_back(0);
  linkBytes_ += heapBytes(graph_[node].links);
  // A guess at its growth, which its first trial puts right.
  wait(rate(node, std::min<std::size_t>(4, graph_[node].links.size())));
}

// Few links and few shortcuts keep the graph sparse, and low levels keep the hierarchy shallow. The weights
// were found by trial: more on links makes longer labels, and less makes longer climbs.
Contraction::Waiting Contraction::rate(CornerId node, std::size_t growth) const {
  const auto capped = static_cast<std::uint8_t>(std::min<std::size_t>(growth, UINT8_MAX));
  const int importance =
      static_cast<int>(20 * std::sqrt(graph_[node].links.size())) + 3 * capped + 4 * levels_[node];
  return {importance, static_cast<std::uint32_t>(node) & kNoCorner, capped};
}

void Contraction::wait(const Waiting& waiting) {
  queue_.push_back(waiting);
  std::push_heap(queue_.begin(), queue_.end());
}

// Nearly first will do, and saves many trials.
bool Contraction::hasToWait(const Waiting& waiting) const {
  return !queue_.empty() && waiting.importance > queue_.front().importance + 2;
}

Work Contraction::step() {
  if (onTrial_ == kNoCorner) return beginTrial();
  return nextLink_ + 1 < headings_.size() ? findShortcuts() : endTrial();
}

Work Contraction::beginTrial() {
  std::pop_heap(queue_.begin(), queue_.end());
  const auto node = static_cast<CornerId>(queue_.back().node);
  const Waiting updated = rate(node, queue_.back().growth);
  queue_.pop_back();
  if (hasToWait(updated)) {
    wait(updated);
    return kQueueWork;
  }

  onTrial_ = node;
  nextLink_ = 0;
  shortcuts_.clear();
  headings_.clear();
  for (Link link : graph_[node].links) {
    CornerId first = link.to();
    while (link.via() != kNoCorner) {
      first = link.via();
      link = linkBetween(graph_[first], node);
    }
    headings_.push_back(graph_[first].at);
  }
  return kQueueWork + 16 * std::ssize(headings_);
}

// A path that takes a detour to the corner, with no wall inside the bend, can be cut short.
bool Contraction::isTaut(Point one, Point other) const {
  const Point corner = graph_[onTrial_].at;
  return metric_.between(one, corner) + metric_.between(corner, other) == metric_.between(one, other) ||
         corners_.hasWallInside(corner, one, other);
}

Work Contraction::findShortcuts() {
  const auto& links = graph_[onTrial_].links;
  const std::size_t first = nextLink_++;
  witnesses_.start(links[first].to(), onTrial_);
  for (std::size_t second = first + 1; second < links.size(); ++second) {
    const Cost cost = links[first].cost() + links[second].cost();
    if (cost >= kCostLimit || !isTaut(headings_[first], headings_[second])) continue;
    if (witnesses_.finds(links[second].to(), cost)) continue;
    shortcuts_.push_back({links[first].to(), links[second].to(), cost});
  }
  return witnesses_.takeWork() + 4 * std::ssize(links);
}

Work Contraction::endTrial() {
  const CornerId node = std::exchange(onTrial_, kNoCorner);
  const Waiting tried = rate(node, 8 * shortcuts_.size() / std::max<std::size_t>(headings_.size(), 1));
  if (!hasToWait(tried)) return contract(node);
  wait(tried);
  return kQueueWork;
}

Work Contraction::contract(CornerId node) {
  auto& links = graph_[node].links;
  graph_[node].rank = --nodesLeft_;
  linkBytes_ -= heapBytes(links);
  links.shrink_to_fit();
  linkBytes_ += heapBytes(links);

  Work work = kQueueWork;
  const auto above = static_cast<std::uint8_t>(std::min(levels_[node] + 1, UINT8_MAX));
  for (const Link& link : links) {
    auto& back = graph_[link.to()].links;
    *std::ranges::find(back, node, &Link::to) = back.back();
    back.pop_back();
    levels_[link.to()] = std::max(levels_[link.to()], above);
    work += std::ssize(back);
  }
  for (const auto& [from, to, cost] : shortcuts_) {
    addLink(from, {to, cost, node});
    addLink(to, {from, cost, node});
    work += 2 * std::ssize(graph_[from].links);
  }
  return work;
}

void Contraction::addLink(CornerId from, Link link) {
  auto& links = graph_[from].links;
  const auto old = std::ranges::find(links, link.to(), &Link::to);
  if (old != links.end()) {
    if (link.cost() < old->cost()) *old = link;
    return;
  }
  if (links.size() == links.capacity()) {
    linkBytes_ -= heapBytes(links);
    // Doubling would leave much of the memory empty.
    links.reserve(links.size() + links.size() / 4 + 1);
    linkBytes_ += heapBytes(links);
  }
  links.push_back(link);
}

}  // namespace starmaze::prepared

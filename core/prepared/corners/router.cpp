#include "prepared/corners/router.hpp"

namespace starmaze::prepared {
namespace {

/// How far `zero_` falls with each query: enough to put every older cost above kCostLimit.
constexpr Cost kFall = 2 * kCostLimit;

/// Appends a labelled node and those above it, up to but without the hub.
void ascend(const Index& index, int rank, int hub, std::vector<CornerId>& nodes) {
  for (; rank != hub; rank = index.labels.towards(rank, hub)) nodes.push_back(index.top[rank]);
}

}  // namespace

Router::Router(const Index& index) : forward_(index), backward_(index), hubCosts_(index.labels.count()) {}

std::span<const CornerId> Router::route(const Index& index, Point start, Point goal) {
  forward_.run(index, start, goal);
  backward_.run(index, goal, start);
  meetInClimbs();
  if (!forward_.entries().empty() && !backward_.entries().empty()) meetInLabels(index);

  nodes_.clear();
  if (best_.node == kNoCorner) return {};
  if (best_.isThroughHub) {
    listNodesThroughHub(index);
  } else {
    forward_.traceBack(best_.node, nodes_);
    std::ranges::reverse(nodes_);
  }
  nodes_.push_back(best_.node);
  backward_.traceBack(best_.node, nodes_);
  return nodes_;
}

void Router::meetInClimbs() {
  best_ = {};
  for (const auto& visit : backward_.visits()) {
    const Cost cost = forward_.costOf(visit.node) + visit.cost;
    if (cost < best_.cost) best_ = {cost, visit.node, false};
  }
}

void Router::meetInLabels(const Index& index) {
  if (zero_ < -kNoPath) {
    std::ranges::fill(hubCosts_, 0);
    zero_ = 0;
  }
  zero_ -= kFall;
  // The likeliest pair goes first. Its path is often so short that half of the other entries are ruled out.
  spread(index.labels, forward_.entries().first(1));
  gather(index.labels, backward_.entries().first(1));
  spread(index.labels, forward_.entries().subspan(1));
  gather(index.labels, backward_.entries());
}

void Router::spread(const Labels& labels, std::span<const Climb::Entry> entries) {
  Cost* const costs = hubCosts_.data();
  for (const auto& entry : entries) {
    const Cost here = zero_ + entry.cost;
    // The second test holds where the label of an entry on the way to this one has been spread.
    if (entry.bound >= best_.cost || costs[entry.rank] <= here) continue;
    for (const Hub hub : labels.of(entry.rank))
      costs[hub.rank()] = std::min(costs[hub.rank()], here + hub.cost());
  }
}

void Router::gather(const Labels& labels, std::span<const Climb::Entry> entries) {
  const Cost* const costs = hubCosts_.data();
  for (const auto& entry : entries) {
    if (entry.bound >= best_.cost) continue;
    Cost least = kNoPath;
    for (const Hub hub : labels.of(entry.rank)) least = std::min(least, costs[hub.rank()] + hub.cost());
    const Cost cost = least - zero_ + entry.cost;
    if (cost < best_.cost) best_ = {cost, entry.node, true};
  }
}

// The loops above keep only costs, which is quicker. The hub and the entry that gave them are found here.
void Router::listNodesThroughHub(const Index& index) {
  const int exit = index.graph[best_.node].rank;
  const Cost toExit = zero_ + best_.cost - backward_.costOf(best_.node);
  const int hub = std::ranges::find_if(index.labels.of(exit), [&](Hub each) {
                    return hubCosts_[each.rank()] + each.cost() <= toExit;
                  })->rank();
  const Cost toHub = hubCosts_[hub] - zero_;
  const Point hubAt = index.graph[index.top[hub]].at;
  const Climb::Entry& entry = *std::ranges::find_if(forward_.entries(), [&](const Climb::Entry& each) {
    return each.cost + index.metric.between(index.graph[each.node].at, hubAt) <= toHub &&
           each.cost + index.labels.costTo(each.rank, hub) <= toHub;
  });

  forward_.traceBack(entry.node, nodes_);
  std::ranges::reverse(nodes_);
  ascend(index, entry.rank, hub, nodes_);
  const auto descent = std::ssize(nodes_);
  ascend(index, exit, hub, nodes_);
  nodes_.push_back(index.top[hub]);
  std::reverse(nodes_.begin() + descent, nodes_.end());
  nodes_.pop_back();
}

}  // namespace starmaze::prepared

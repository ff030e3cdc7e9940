#include "prepared/corners/labels.hpp"

namespace starmaze::prepared {

Cost Labels::costTo(int rank, int hub) const {
  const std::span<const Hub> hubs = of(rank);
  const auto found = std::ranges::find(hubs, hub, &Hub::rank);
  return found == hubs.end() ? kNoPath : found->cost();
}

int Labels::towards(int rank, int hub) const {
  const Label& label = labels_[rank];
  return label.towards[std::ranges::find(label.hubs, hub, &Hub::rank) - label.hubs.begin()];
}

Work Labels::add(const CornerGraph& graph, CornerId node) {
  Work work = 32;
  const int own = count();
  costs_.push_back(0);
  towards_.push_back(0);
  candidates_.assign(1, own);
  for (const Link& link : graph[node].links) {
    const int above = graph[link.to()].rank;
    for (const Hub hub : of(above)) {
      const Cost cost = link.cost() + hub.cost();
      if (cost >= costs_[hub.rank()]) continue;
      if (costs_[hub.rank()] == kNoPath) candidates_.push_back(hub.rank());
      costs_[hub.rank()] = cost;
      towards_[hub.rank()] = static_cast<std::uint16_t>(above);
    }
    work += std::ssize(of(above));
  }

  // A hub is of no use if the way to it through a higher one is as short. A label starts with its own node.
  kept_.assign(1, own);
  for (const int candidate : std::span(candidates_).subspan(1)) {
    const Cost cost = costs_[candidate];
    const auto isAsShort = [&](Hub higher) { return costs_[higher.rank()] + higher.cost() <= cost; };
    if (cost < kCostLimit && std::ranges::none_of(of(candidate).subspan(1), isAsShort))
      kept_.push_back(candidate);
    work += std::ssize(of(candidate));
  }

  Label& label = labels_.emplace_back();
  label.hubs.reserve(kept_.size());
  label.towards.reserve(kept_.size());
  for (const int hub : kept_) {
    label.hubs.emplace_back(hub, costs_[hub]);
    label.towards.push_back(towards_[hub]);
  }
  labelBytes_ += heapBytes(label.hubs) + heapBytes(label.towards);
  for (const int hub : candidates_) costs_[hub] = kNoPath;
  return work;
}

std::int64_t Labels::bytes() const {
  return labelBytes_ + heapBytes(labels_) + heapBytes(costs_) + heapBytes(towards_);
}

}  // namespace starmaze::prepared

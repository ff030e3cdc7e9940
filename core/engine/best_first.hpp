#pragma once

#include "engine/astar.hpp"
#include "engine/engine.hpp"
#include "engine/strategy.hpp"

namespace starmaze {

/// What a run of the loop begins with, whatever its space.
struct Outset {
  Scratch& scratch;
  Room room;
  Ordering ordering{};
  Side side = Side::Forward;
};

/// A run of the A* loop on one space.
template <Space AnySpace, Destination Goals>
class BestFirst : public Engine, public QueueInspector {
 public:
  /// The destination is made from `task`, and the space from that, the frontier and the destination.
  BestFirst(const Outset& outset, const auto& task)
      : frontier_(outset.scratch.borrow(outset.room)),
        strategy_(outset.ordering, *frontier_, task),
        space_(task, *frontier_, strategy_.destination()),
        side_(outset.side),
        mostSteps_(strategy_.reopens() ? kMostSteps + kStepsPerNode * outset.room.slots : kUnlimited) {
    if constexpr (requires { destination().spread(); }) frontier_->queue().expect(destination().spread());
  }

  /// Before the first expansion.
  void addSource(NodeId node) {
    Move standing{node, node, space_.slotOf(node), 0};
    if constexpr (KeepsSomeParents<AnySpace>) standing.arrival = AnySpace::kKeptArrival;
    frontier_->open(space_, standing, 0, strategy_.rank(standing, 0));
  }

  void advance(std::int64_t budget, Recorder& recorder) override {
    frontier_->tidy(space_);
    recorder.side = side_;
    progress_ = runAStar(space_, *frontier_, strategy_, recorder, progress_, allowed(budget));
  }
  bool putFirst(NodeId node) final {
    frontier_->queue().putFirst(node);
    return true;
  }

  [[nodiscard]] std::int64_t expanded() const final { return progress_.expanded; }
  [[nodiscard]] std::optional<Status> outcome() const final {
    if (progress_.arrived) return Status::Found;
    if (frontier_->hasOpen()) return expanded() < mostSteps_ ? std::nullopt : std::optional(Status::Limit);
    return nearest() ? Status::Partial : Status::Unreachable;
  }
  [[nodiscard]] std::vector<NodeId> path() const final {
    return pathTo(progress_.arrived ? progress_.goal : nearest().value_or(progress_.lastTaken));
  }
  /// From a source to a seen node.
  [[nodiscard]] std::vector<NodeId> pathTo(NodeId end) const { return refine(ancestry(end)); }
  [[nodiscard]] const Inspector* inspector(Side side) const final { return side == side_ ? this : nullptr; }

  [[nodiscard]] NodeState stateOf(NodeId node) const override {
    using enum NodeState::Kind;
    const Record known = record(node);
    if (!known.isSeen()) return {Unseen, kNoPath, node};
    return {known.isClosed() ? Closed : Open, known.g(), parentOf(node)};
  }
  [[nodiscard]] Slot slotOf(NodeId node) const final { return space_.slotOf(node); }
  void paintClosed(std::span<const NodeId> nodes, std::uint8_t look,
                   std::span<std::uint8_t> looks) const final {
    // Without a branch, so that the cache misses overlap.
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const std::uint8_t old = looks[i];
      looks[i] = record(nodes[i]).isClosed() ? look : old;
    }
  }
  [[nodiscard]] Cost estimate(NodeId node) const final { return destination().estimate(node); }
  [[nodiscard]] int openCount() const final { return frontier_->openCount(); }
  [[nodiscard]] std::optional<NodeId> tip() const final {
    return expanded() > 0 ? std::optional(progress_.lastTaken) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::vector<NodeId>> changingWay() const final {
    return strategy_.reopens() ? std::optional(ancestry(progress_.lastTaken)) : std::nullopt;
  }

  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] [[gnu::always_inline]] Record record(NodeId node) const {
    return frontier_->record(space_.slotOf(node));
  }
  [[nodiscard]] [[gnu::always_inline]] NodeId parentOf(NodeId node) const {
    return frontier_->parentOf(space_, node);
  }
  [[nodiscard]] const Frontier& frontier() const { return *frontier_; }
  /// Some node is open.
  [[gnu::always_inline]] Cost firstKey() { return frontier_->firstKey(space_); }

 protected:
  [[nodiscard]] std::int64_t allowed(std::int64_t budget) const {
    return std::min(budget, mostSteps_ - expanded());
  }
  [[nodiscard]] const Goals& destination() const { return strategy_.destination(); }
  [[nodiscard]] const OpenList& queue() const final { return frontier_->queue(); }

  std::shared_ptr<Frontier> frontier_;
  Strategy<Goals> strategy_;
  AnySpace space_;
  Progress progress_;

 private:
  /// The node, its parent, and so on, source first.
  [[nodiscard]] std::vector<NodeId> ancestry(NodeId end) const {
    constexpr std::size_t kUsualLength = 128;
    std::vector<NodeId> nodes;
    nodes.reserve(kUsualLength);
    nodes.push_back(end);
    for (NodeId parent = parentOf(end); parent != nodes.back(); parent = parentOf(parent)) {
      nodes.push_back(parent);
    }
    std::ranges::reverse(nodes);
    return nodes;
  }

  Side side_;
  std::int64_t mostSteps_;
};

}  // namespace starmaze

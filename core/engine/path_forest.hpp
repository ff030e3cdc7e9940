#pragma once

#include <unordered_map>

#include "engine/engine.hpp"
#include "engine/ordering.hpp"

namespace starmaze {

/// The paths that a tree search has made, each a move longer than an earlier one, and what they show of each
/// node.
class PathForest {
 public:
  /// In one round, which bounds the memory.
  static constexpr int kMostPaths = 2'000'000;

  struct Path {
    /// The node that it ends at, as its own space would take it.
    Taken end;
    /// The first path is its own parent.
    std::int32_t parent = 0;
    std::int32_t depth = 0;
    /// The path to the same node that was added before it, or -1.
    std::int32_t earlier = -1;
    bool isTaken = false;
  };

  struct Visits {
    /// The cheapest way to the node in any round, as iterative deepening measures ways.
    Cost cheapest = kNoPath;
    /// The rest holds only in this round.
    std::int32_t round = -1;
    std::int32_t open = 0;
    std::int32_t lastAdded = -1;
    std::int32_t lastTaken = -1;
    /// The beginning of the current path that ends here, or -1.
    std::int32_t onPath = -1;
  };

  /// Forgets the paths, and starts again from one of no moves.
  void beginRound(const Taken& source);
  [[nodiscard]] int size() const { return static_cast<int>(paths_.size()); }
  [[nodiscard]] const Path& operator[](std::int32_t path) const { return paths_[path]; }
  Visits& visitsTo(NodeId node);

  /// Adds a move to the path that was taken last, and returns the new one's number.
  std::int32_t extend(const Taken& end, Visits& visits);
  void take(std::int32_t path);
  /// The number of the path that was taken last.
  [[nodiscard]] std::int32_t tip() const { return current_.back(); }
  [[nodiscard]] std::vector<NodeId> wayToTip() const;

  [[nodiscard]] NodeState stateOf(std::int32_t path, NodeState::Kind kind) const;
  /// A node shows the current path if it lies on that, or else the cheapest open path to it.
  [[nodiscard]] NodeState stateOf(NodeId node) const;
  /// Visits each node that has an open path, once.
  void forEachOpen(const std::function<void(NodeId)>& visit) const;

 private:
  std::vector<Path> paths_;
  /// The path that was taken last, and before it each that it begins with.
  std::vector<std::int32_t> current_;
  std::unordered_map<NodeId, Visits> visits_;
  std::int32_t round_ = -1;
};

}  // namespace starmaze

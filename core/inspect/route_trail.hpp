#pragma once

#include "engine/engine.hpp"

namespace starmaze {

/// A route, as a change to the one before it.
struct RouteChange {
  /// How many corners of that one it begins with.
  int kept = 0;
  std::vector<NodeId> added;
};

/// Follows the way from one side's end to the node that it took last, in time that depends on how much of
/// the way changes and not on its length. A closed node's parent is final, so the way to it is too: the
/// trail leaves an anchor every few hundred nodes, and walks back only to the first that it meets.
class RouteTrail {
 public:
  /// What to draw of a run of nodes, each the parent of the next. It keeps the first and the last.
  using Outline = std::function<std::vector<NodeId>(std::vector<NodeId>)>;

  /// Each call is about the same run of one search.
  RouteChange follow(const Inspector* inspector, const Outline& outline);

 private:
  struct Anchor {
    NodeId node;
    /// Of the route up to and including it.
    int corners;
  };

  std::vector<Anchor> anchors_;
  /// By slot, as far as the last one that was ever set.
  std::vector<bool> isAnchor_;
};

}  // namespace starmaze

#pragma once

#include "search/engine.hpp"

namespace starmaze {

/// A route, as a change to the one before it.
struct RouteChange {
  /// How many corners of that one it begins with.
  int kept = 0;
  std::vector<Point> added;
};

/// Follows the way from one side's end to the cell that it took last, in time that depends on how much of
/// the way changes and not on its length. A closed cell's parent is final, so the way to it is too: the
/// trail leaves an anchor every few hundred cells, and walks back only to the first that it meets.
class RouteTrail {
 public:
  /// Each call is about the same run of one search. `refined` gives the turning points of the path, and
  /// otherwise it is the cells that the search leapt between.
  RouteChange follow(const Inspector* inspector, const Grid& grid, bool refined);

 private:
  struct Anchor {
    Point at;
    /// Of the route up to and including it.
    int corners;
  };

  std::vector<Anchor> anchors_;
  /// Empty until there is an anchor.
  Bitboard isAnchor_;
};

}  // namespace starmaze

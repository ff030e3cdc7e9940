#pragma once

#include <cstdlib>

#include "grid/grid.hpp"

namespace starmaze {

/// Whether the segment between two centres touches no wall, not even at a corner. It is exact, so the same
/// both ways, and false from a wall or from off the grid.
///
/// A caller that knows the rest to be clear, from where the segment passes a cell's middle, can say so in
/// `isClearFrom`.
template <class IsClearFrom>
[[gnu::always_inline]] inline bool canSee(const Grid& grid, Point from, Point to, IsClearFrom isClearFrom) {
  if (!grid.isFree(from) || !grid.isFree(to)) return false;
  // Each step goes one cell along the longer axis, and perhaps one aside.
  const Point offset = to - from;
  const Point slant{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
  const int longer = std::max(std::abs(offset.x), std::abs(offset.y));
  const int shorter = std::min(std::abs(offset.x), std::abs(offset.y));
  const Point along = std::abs(offset.x) == longer ? Point{slant.x, 0} : Point{0, slant.y};
  const Point aside = slant - along;
  const int cellAlong = only(directionOf(along));
  const int cellAside = only(directionOf(aside));
  const int cellAslant = only(directionOf(slant));
  const Directions* free = &grid.freeNeighbours()[grid.indexOf(from)];
  const CellIndex strideAlong = grid.indexOf(along);
  const CellIndex strideAside = grid.indexOf(aside);

  // How soon the segment crosses aside, where a step is 2 × shorter and has the cell's edge halfway.
  int toCrossing = longer;
  Point at = from;
  for (int steps = longer; steps > 0 && !isClearFrom(at); --steps) {
    // Masks in place of branches, which no processor could predict. A crossing at the edge is a corner.
    const int crosses = -static_cast<int>(toCrossing <= 2 * shorter);
    const int touched = (cellAlong & -static_cast<int>(toCrossing >= shorter)) |
                        (cellAside & -static_cast<int>(toCrossing <= shorter)) | (cellAslant & crosses);
    if ((*free & touched) != touched) return false;
    toCrossing += (2 * longer & crosses) - 2 * shorter;
    free += strideAlong + (strideAside & crosses);
    at = at + along + Point{aside.x & crosses, aside.y & crosses};
  }
  return true;
}

[[gnu::always_inline]] inline bool canSee(const Grid& grid, Point from, Point to) {
  return canSee(grid, from, to, [](Point /*at*/) { return false; });
}

}  // namespace starmaze

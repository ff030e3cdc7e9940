#pragma once

#include <span>

#include "grid/grid.hpp"
#include "grid/options.hpp"

namespace starmaze {

/// How the legs of a path lie, and all that follows from that.
struct Geometry {
  /// The rule of the paths along the grid that a search is measured against.
  Diagonal (*diagonalRule)(const Options&);
  /// The best estimate that is never too high.
  Heuristic (*fittingHeuristic)(const Options&);
  /// The most that one move can lower a Manhattan, octile, Chebyshev or Euclidean h, as a share of its
  /// length.
  double (*steepness)(Heuristic, const Options&);
  /// In the units that users see.
  double (*costOfPath)(std::span<const Point> corners, const Grid&, CostModel);
  bool takesCostModel;
  /// Whether every way that is still to be found leaves from a cell that is open.
  bool growsFromOpenCells;
};

/// Legs in the four or eight directions.
extern const Geometry kAlongTheGrid;

}  // namespace starmaze

#pragma once

#include <span>

#include "map/grid.hpp"
#include "search/query.hpp"

namespace starmaze {

// A path is held as its corners. A leg joins each to the next, at any angle.

/// Where a shortest way across open floor turns, if it goes diagonally first (with four directions,
/// vertically first).
Point bendBetween(Point from, Point to, Diagonal rule);

/// Drops the corners at which the path does not turn.
void keepTurningPoints(std::vector<Point>& corners);

/// Cuts out whatever lies between two visits to one cell. The legs run in the eight directions.
/// `marks` is room for a bit a cell, which is all zeros between calls.
void eraseLoops(std::vector<Point>& corners, const Grid& grid, std::vector<std::uint8_t>& marks);

int countSteps(std::span<const Point> corners);

/// Of walking the legs cell by cell, in the units that users see: from the grid, not from a search's g.
double costOfPath(std::span<const Point> corners, const Grid& grid, CostModel model);

}  // namespace starmaze

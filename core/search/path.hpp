#pragma once

#include <span>

#include "grid/grid.hpp"
#include "search/query.hpp"

namespace starmaze {

// A path is held as its corners: it runs straight or diagonally from each to the next.

/// Where a shortest way across open floor turns, if it goes diagonally first (with four directions,
/// vertically first).
Point bendBetween(Point from, Point to, Diagonal rule);

/// Drops the corners at which the path does not turn.
void keepTurningPoints(std::vector<Point>& corners);

int countSteps(std::span<const Point> corners);

/// Visits each cell after the first, with the direction of the step onto it.
template <class Visit>
void forEachStep(std::span<const Point> corners, Visit&& visit) {
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    const Point step = stepTowards(corners[leg - 1], corners[leg]);
    for (Point at = corners[leg - 1]; at != corners[leg];) {
      at = at + step;
      visit(at, directionOf(step));
    }
  }
}

/// In the units that users see, added up from the grid rather than taken from a search's g.
double costOfPath(std::span<const Point> corners, const Grid& grid, CostModel model);

}  // namespace starmaze

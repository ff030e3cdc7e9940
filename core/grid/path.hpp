#pragma once

#include <numbers>
#include <span>

#include "grid/grid.hpp"
#include "grid/lengths.hpp"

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

/// The fewest moves in eight directions that would follow the legs.
int countSteps(std::span<const Point> corners);

/// Of walking legs that run in the eight directions, in the units that users see: from the grid, not from a
/// search's g.
double costOfPath(std::span<const Point> corners, const Grid& grid, CostModel model);

/// What users see for these sums of the prices of straight and of diagonal moves, under exact lengths.
inline double exactCost(std::int64_t straight, std::int64_t diagonal) {
  return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

/// The same under any cost model.
inline double costOfPrices(std::int64_t straight, std::int64_t diagonal, CostModel model) {
  if (model == CostModel::Moves) return static_cast<double>(straight + diagonal);
  if (model == CostModel::Textbook) return static_cast<double>(10 * straight + 14 * diagonal);
  return exactCost(straight, diagonal);
}

/// What costOfPath gives for the moves that add up to `g`, to the last bit.
inline double costOfMoves(Cost g, const Rules& rules) {
  if (rules.costModel != CostModel::Exact || rules.diagonal == Diagonal::Never) {
    const Cost whole = g / lengthsOf(rules.costModel).unit;
    return static_cast<double>(whole);
  }
  constexpr Lengths kLengths = kExactLengths;
  const Cost diagonal = diagonalsIn(g);
  return exactCost((g - diagonal * kLengths.diagonal) / kLengths.straight, diagonal);
}

}  // namespace starmaze

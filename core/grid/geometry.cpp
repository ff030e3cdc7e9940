#include "grid/geometry.hpp"

#include <numbers>

#include "grid/path.hpp"

namespace starmaze {

namespace {

Heuristic heuristicForMoves(const Options& options) {
  if (options.diagonal == Diagonal::Never) return Heuristic::Manhattan;
  return options.costModel == CostModel::Moves ? Heuristic::Chebyshev : Heuristic::Octile;
}

double steepnessAlongMoves(Heuristic heuristic, const Options& options) {
  if (options.diagonal == Diagonal::Never) return 1;
  const Lengths lengths = lengthsOf(options.costModel);
  const double straightOverDiagonal =
      static_cast<double>(lengths.straight) / static_cast<double>(lengths.diagonal);
  if (heuristic == Heuristic::Manhattan) return 2 * straightOverDiagonal;
  if (heuristic == Heuristic::Euclidean && options.costModel != CostModel::Exact) {
    return std::numbers::sqrt2 * straightOverDiagonal;
  }
  return 1;
}

}  // namespace

constinit const Geometry kAlongTheGrid{
    .diagonalRule = [](const Options& options) { return options.diagonal; },
    .fittingHeuristic = heuristicForMoves,
    .steepness = steepnessAlongMoves,
    .costOfPath = costOfPath,
    .takesCostModel = true,
    .growsFromOpenCells = true,
};

}  // namespace starmaze

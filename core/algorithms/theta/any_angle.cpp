#include <numbers>

#include "algorithms/theta/theta.hpp"

namespace starmaze {
namespace {

double steepnessAtAnyAngle(Heuristic heuristic, const Options& /*options*/) {
  if (heuristic == Heuristic::Manhattan) return std::numbers::sqrt2;
  return heuristic == Heuristic::Octile ? 1.0824 : 1;  // At 22.5° to the grid.
}

double costAtAnyAngle(std::span<const Point> corners, const Grid& grid, CostModel /*model*/) {
  double length = 0;
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    length += std::sqrt(squaredDistance(corners[leg - 1], corners[leg]));
  }
  return length * grid.cheapest();
}

}  // namespace

constinit const Geometry kAtAnyAngle{
    .diagonalRule = [](const Options& /*options*/) { return Diagonal::NoCorners; },
    .fittingHeuristic = [](const Options& /*options*/) { return Heuristic::Euclidean; },
    .steepness = steepnessAtAnyAngle,
    .costOfPath = costAtAnyAngle,
    .takesCostModel = false,
    // A leg can start from a closed cell's parent.
    .growsFromOpenCells = false,
};

}  // namespace starmaze

#include "grid/estimate/guarantee.hpp"

#include "grid/space/traits.hpp"

namespace starmaze {

Heuristic heuristicOf(const Options& options) {
  const Traits& traits = traitsOf(options.algorithm);
  if (!traits.estimates()) return Heuristic::Zero;
  return options.heuristic == Heuristic::Auto ? traits.geometry->fittingHeuristic(options)
                                              : options.heuristic;
}

Heuristic distanceOf(const Options& options) {
  const Heuristic heuristic = heuristicOf(options);
  return heuristic == Heuristic::Landmarks ? kAlongTheGrid.fittingHeuristic(options) : heuristic;
}

double steepness(const Options& options) {
  const Heuristic heuristic = distanceOf(options);
  if (heuristic == Heuristic::Zero) return 0;
  if (heuristic == Heuristic::Squared) return 4 * kMaxSide;  // No map has a steeper place.
  return traitsOf(options.algorithm).geometry->steepness(heuristic, options);
}

Doubts doubtsAbout(const Options& options, int room, bool isEven) {
  const Traits& traits = traitsOf(options.algorithm);
  const double slope = steepness(options);
  // Landmarks count the prices already.
  const bool overestimates = slope * options.weight > (options.heuristic == Heuristic::Landmarks ? 1 : room);
  return {
      .algorithm = !traits.exact,
      // A queue counts moves, which is the cost only while all moves cost the same.
      .diagonal = traits.countsMoves() && options.diagonal != Diagonal::Never &&
                  options.costModel != CostModel::Moves,
      .terrain = traits.countsMoves() && !isEven,
      .heuristic = overestimates && slope > 1,
      .weight = overestimates && options.weight > 1,
      .mistakes = options.mistakes.any(),
      .revisit = traits.bound != Bound::None && options.revisit == Revisit::Never,
  };
}

}  // namespace starmaze

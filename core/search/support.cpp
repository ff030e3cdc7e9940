#include "search/support.hpp"

#include <cmath>
#include <numbers>

#include "search/traits.hpp"

namespace starmaze {

double steepness(const Options& options) {
  const Heuristic heuristic = heuristicOf(options);
  if (heuristic == Heuristic::Zero) return 0;
  if (heuristic == Heuristic::Squared) return 4 * kMaxSide;  // No map has a steeper place.
  if (traitsOf(options.algorithm).isAnyAngle()) {
    if (heuristic == Heuristic::Manhattan) return std::numbers::sqrt2;
    return heuristic == Heuristic::Octile ? 1.0824 : 1;  // At 22.5° to the grid.
  }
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

Heuristic heuristicOf(const Options& options) {
  if (!traitsOf(options.algorithm).estimates()) return Heuristic::Zero;
  if (options.heuristic != Heuristic::Auto) return options.heuristic;
  if (traitsOf(options.algorithm).isAnyAngle()) return Heuristic::Euclidean;
  if (options.diagonal == Diagonal::Never) return Heuristic::Manhattan;
  return options.costModel == CostModel::Moves ? Heuristic::Chebyshev : Heuristic::Octile;
}

Rules rulesOf(const Options& options) {
  const bool anyAngle = traitsOf(options.algorithm).isAnyAngle();
  return {anyAngle ? Diagonal::NoCorners : options.diagonal, options.costModel, options.size};
}

Refusal refusalOf(const Options& options, bool evenTerrain) {
  const Traits& traits = traitsOf(options.algorithm);
  const bool estimates = options.heuristic != Heuristic::Auto && options.heuristic != Heuristic::Zero;

  if (!std::isfinite(options.weight) || options.weight < 0) return Refusal::BadWeight;
  if (options.size < 1) return Refusal::BadSize;
  if (!traits.estimates() && estimates) return Refusal::Heuristic;
  if ((!traits.estimates() || traits.replans) && options.weight != 1) return Refusal::Weight;
  if ((traits.ranksByArrival() || traits.replans) && options.tieBreak != TieBreak::Last)
    return Refusal::TieBreak;
  if (traits.leaps() && !options.order.isUsual()) return Refusal::Order;
  if (!traits.takesMistakes && options.mistakes.any()) return Refusal::Mistakes;
  if (traits.replans && steepness(options) > 1) return Refusal::Overestimate;
  if (traits.isAnyAngle() && options.costModel != CostModel::Exact) return Refusal::CostModel;
  if (!traits.cutsCorners && cutsCorners(options.diagonal)) return Refusal::Diagonal;
  if (!traits.takesTerrain && !evenTerrain) return Refusal::UnevenTerrain;
  return Refusal::None;
}

Refusal refusalOf(const Query& query, const Grid& grid) {
  const auto onGrid = [&](Point at) { return grid.bounds().contains(at); };
  if (!onGrid(query.start) || query.goals.empty() || !std::ranges::all_of(query.goals, onGrid)) {
    return Refusal::BadEnds;
  }
  return refusalOf(query.options, grid.isEven());
}

Doubts doubtsAbout(const Options& options, const Grid& grid) {
  const Traits& traits = traitsOf(options.algorithm);
  const double slope = steepness(options);
  const bool overestimates = slope * options.weight > grid.cheapest();
  return {
      .algorithm = !traits.exact,
      // A queue counts moves, which is the cost only while all moves cost the same.
      .diagonal = traits.ranking == Ranking::Queue && options.diagonal != Diagonal::Never &&
                  options.costModel != CostModel::Moves,
      .terrain = traits.ranking == Ranking::Queue && !grid.isEven(),
      .heuristic = overestimates && slope > 1,
      .weight = overestimates && options.weight > 1,
      .mistakes = options.mistakes.any(),
  };
}

}  // namespace starmaze

#include "search/refusal.hpp"

#include <cmath>

#include "grid/estimate/guarantee.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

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
  if (!traits.geometry->takesCostModel && options.costModel != CostModel::Exact) return Refusal::CostModel;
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

}  // namespace starmaze

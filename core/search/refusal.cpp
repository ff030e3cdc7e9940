#include "search/refusal.hpp"

#include <cmath>

#include "grid/estimate/guarantee.hpp"
#include "grid/rules/tariff.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

namespace {

/// What holds in every space. An algorithm that has no ties to break takes the space's usual rule alone.
Refusal refusalAnywhere(const Options& options, TieBreak usualTies) {
  const Traits& traits = traitsOf(options.algorithm);
  const bool estimates = options.heuristic != Heuristic::Auto && options.heuristic != Heuristic::Zero;
  const bool isTree = orderingOf(options).isTree();

  if (!std::isfinite(options.weight) || options.weight < 0) return Refusal::BadWeight;
  if (options.size < 1) return Refusal::BadSize;
  if (!traits.estimates() && estimates) return Refusal::Heuristic;
  if ((!traits.estimates() || traits.replans) && options.weight != 1) return Refusal::Weight;
  if ((traits.ranksByArrival() || traits.replans) && options.tieBreak != usualTies) return Refusal::TieBreak;
  if (traits.leaps() && !options.order.isUsual()) return Refusal::Order;
  if ((!traits.takesMistakes || isTree) && options.mistakes.any()) return Refusal::Mistakes;
  if (!traits.suitsAnySpace() && options.revisit != Revisit::Never) return Refusal::Revisit;
  if (isTree && options.nearest) return Refusal::Nearest;
  return Refusal::None;
}

}  // namespace

Refusal refusalOnGraph(const Options& options) {
  if (!traitsOf(options.algorithm).suitsAnySpace()) return Refusal::GridAlgorithm;
  if (options.diagonal != Diagonal::Never) return Refusal::GridDiagonal;
  if (options.costModel != CostModel::Exact) return Refusal::GridCostModel;
  if (options.heuristic != Heuristic::Auto && options.heuristic != Heuristic::Zero)
    return Refusal::GridHeuristic;
  if (options.tieBreak == TieBreak::Straight || options.tieBreak == TieBreak::Reading)
    return Refusal::GridTieBreak;
  if (!options.order.isUsual()) return Refusal::GridOrder;
  if (options.mistakes.gIsDistance) return Refusal::GridMistake;
  if (options.nearest) return Refusal::GridNearest;
  if (options.size != 1) return Refusal::GridSize;
  return refusalAnywhere(options, TieBreak::Name);
}

Refusal refusalOf(const Options& options, bool evenTerrain) {
  const Traits& traits = traitsOf(options.algorithm);
  if (options.tieBreak == TieBreak::Name) return Refusal::GraphTieBreak;
  if (const Refusal refusal = refusalAnywhere(options, TieBreak::Last); refusal != Refusal::None)
    return refusal;
  // Their costs are of moves along the grid, and an edit would change every key.
  if (options.heuristic == Heuristic::Landmarks && (traits.replans || traits.geometry != &kAlongTheGrid))
    return Refusal::Landmarks;
  if (traits.replans && steepness(options) > 1) return Refusal::Overestimate;
  if (!traits.geometry->takesCostModel && options.costModel != CostModel::Exact) return Refusal::CostModel;
  if (!traits.cutsCorners && cutsCorners(options.diagonal)) return Refusal::Diagonal;
  if (!traits.takesTerrain && !evenTerrain) return Refusal::UnevenTerrain;
  return Refusal::None;
}

Refusal gameRuleOf(const Query& query, const Map& map) {
  if (!query.blocked.empty()) return Refusal::Blocked;
  if (!query.prices.empty()) return Refusal::Prices;
  if (query.turnCost != 0) return Refusal::TurnCost;
  if (query.maxCost != std::numeric_limits<double>::infinity()) return Refusal::MaxCost;
  return map.moves().isEmpty() ? Refusal::None : Refusal::SetMove;
}

Refusal gameRefusalOf(const Query& query, const Map& map) {
  const Options& options = query.options;
  if (query.maxExpanded != kUnlimited) {
    if (query.maxExpanded < 0) return Refusal::BadGameRule;
    // It would have no best cell so far.
    if (options.nearest && !traitsOf(options.algorithm).visitsEveryCell()) return Refusal::MaxExpanded;
  }
  const Refusal rule = gameRuleOf(query, map);
  if (rule == Refusal::None) return rule;
  const auto onGrid = [&](Point at) { return map.grid().bounds().contains(at); };
  const bool isSound = std::ranges::all_of(query.blocked, onGrid) && arePrices(query.prices) &&
                       isAmount(query.turnCost) && query.maxCost >= 0;
  if (!isSound) return Refusal::BadGameRule;
  const bool isBasic =
      traitsOf(options.algorithm).suitsAnySpace() && !orderingOf(options).isTree() && !options.mistakes.any();
  return isBasic ? Refusal::None : rule;
}

Refusal refusalOf(const Query& query, const Grid& grid) {
  const auto onGrid = [&](Point at) { return grid.bounds().contains(at); };
  if (!onGrid(query.start) || query.goals.empty() || !std::ranges::all_of(query.goals, onGrid)) {
    return Refusal::BadEnds;
  }
  return refusalOf(query.options, grid.isEven());
}

}  // namespace starmaze

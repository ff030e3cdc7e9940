#pragma once

#include "grid/grid.hpp"
#include "grid/map.hpp"
#include "search/query.hpp"

namespace starmaze {

/// Why a query cannot be run.
enum class Refusal : std::uint8_t {
  None,
  UnevenTerrain,
  Diagonal,
  Heuristic,
  Weight,
  TieBreak,
  Mistakes,
  Overestimate,
  BadWeight,
  BadEnds,
  Order,
  CostModel,
  BadSize,
  Revisit,
  Nearest,
  Landmarks,
  /// These mean nothing on a graph.
  GridAlgorithm,
  GridDiagonal,
  GridCostModel,
  GridHeuristic,
  GridTieBreak,
  GridOrder,
  GridMistake,
  GridNearest,
  GridSize,
  /// And this nothing on a grid.
  GraphTieBreak,
  /// A blocked point, a price, a move, a turn's cost or a limit is out of range.
  BadGameRule,
  /// The algorithm or its options cannot honour this rule of a game.
  SetMove,
  Blocked,
  Prices,
  TurnCost,
  MaxCost,
  MaxExpanded,
};

Refusal refusalOf(const Options& options, bool evenTerrain);
Refusal refusalOnGraph(const Options& options);
/// The first rule that the query has and that needs a RuledSearch, as the refusal of it; or None.
Refusal gameRuleOf(const Query& query, const Map& map);
/// `map` is the game's own, whatever the unit's size.
Refusal gameRefusalOf(const Query& query, const Map& map);
/// `grid` is as the unit finds it.
Refusal refusalOf(const Query& query, const Grid& grid);

}  // namespace starmaze

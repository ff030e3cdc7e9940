#pragma once

#include "grid/grid.hpp"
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
};

Refusal refusalOf(const Options& options, bool evenTerrain);
Refusal refusalOnGraph(const Options& options);
/// `grid` is as the unit finds it.
Refusal refusalOf(const Query& query, const Grid& grid);

}  // namespace starmaze

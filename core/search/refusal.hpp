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
};

Refusal refusalOf(const Options& options, bool evenTerrain);
/// `grid` is as the unit finds it.
Refusal refusalOf(const Query& query, const Grid& grid);

}  // namespace starmaze

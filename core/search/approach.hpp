#pragma once

#include "engine/engine.hpp"
#include "grid/estimate/distance.hpp"
#include "grid/estimate/goals.hpp"
#include "grid/grid.hpp"
#include "grid/rules/ruled_grid.hpp"
#include "search/query.hpp"

namespace starmaze {

/// For `nearest` when every goal is a wall: tells when the rest of the search could not change its answer.
///
/// No cell can be nearer than the nearest free cells. Once one of those is taken, only another that is
/// reached more cheaply could displace it, and the way there would have to start from an open cell.
class Approach {
 public:
  /// `ruled` is null unless the query has one.
  Approach(const Grid& grid, const RuledGrid* ruled, const Query& query);

  /// Asked after each expansion.
  bool isOver(const Engine& engine);

 private:
  [[nodiscard]] bool mayBeUndercut(const Inspector& search, Cost best) const;

  Goals nearest_;
  LinearDistance leastCost_;
  bool growsFromOpenCells_;
  /// Whether g is the cost walked, as it is but for a mistake.
  bool addsUp_;
  /// How many pairs of cells may yet be compared, so that asking never takes much longer than searching.
  std::int64_t allowance_ = 0;
};

}  // namespace starmaze

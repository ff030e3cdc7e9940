#pragma once

#include "search/best_first.hpp"
#include "search/neighbours.hpp"
#include "search/search.hpp"

namespace starmaze {

/// The true cost from every cell to its cheapest goal, beside a query's estimate of it.
/// It holds until the map is edited.
class CostField {
 public:
  /// The query's ends are on the grid.
  CostField(const Map& map, Scratch& scratch, const Query& query)
      : strategy_({map, scratch, query.options, {}, withFreeGoals(query, map.grid()).goals}),
        flood_(floodFrom(map, scratch, query)) {}

  /// Settles up to `budget` more cells. True once all are.
  bool advance(std::int64_t budget) {
    Recorder idle;
    flood_.advance(budget, idle);
    return flood_.outcome().has_value();
  }

  /// Before weighting.
  [[nodiscard]] Cost estimate(Point at) const { return strategy_.estimate(at); }
  /// kNoPath until settled.
  [[nodiscard]] Cost remaining(Point at) const {
    const CellState state = flood_.cell(at);
    return state.kind == CellState::Kind::Closed ? state.g : kNoPath;
  }

 private:
  /// Dijkstra's algorithm outwards from the goals, with nowhere to stop.
  static BestFirst<Neighbours> floodFrom(const Map& map, Scratch& scratch, Query query) {
    std::erase_if(query.goals, [&](Point at) { return !map.grid().isFree(at); });
    Options options;
    options.algorithm = Algorithm::Dijkstra;
    options.diagonal = query.options.diagonal;
    options.costModel = query.options.costModel;
    const Point nowhere{-1, -1};
    return BestFirst<Neighbours>({map, scratch, options, query.goals, {&nowhere, 1}, {}, Side::Backward});
  }

  Strategy strategy_;
  BestFirst<Neighbours> flood_;
};

}  // namespace starmaze

#pragma once

#include "search/pathfinder.hpp"
#include "search/strategy.hpp"

namespace starmaze {

/// The true cost from every cell to its cheapest goal, beside a query's estimate of it.
/// It takes the place of the Pathfinder's running search, and holds until that is edited or restarted.
class CostField {
 public:
  /// The query's ends are on the grid.
  CostField(Pathfinder& finder, const Query& query)
      : finder_(&finder),
        strategy_(query.options, query.start, Goals(withFreeGoals(query, finder.grid()).goals)) {
    Query sources = query;
    std::erase_if(sources.goals, [&](Point at) { return !finder.grid().isFree(at); });
    finder.stop();
    flood_ = finder.workspace_.startFlood(sources);
  }

  /// Settles up to `budget` more cells. True once all are.
  bool advance(std::int64_t budget) {
    flood_->advance(budget, finder_->recorder_);
    return flood_->outcome().has_value();
  }

  /// Before weighting.
  [[nodiscard]] Cost estimate(Point at) const { return strategy_.estimate(at); }
  /// kNoPath until settled.
  [[nodiscard]] Cost remaining(Point at) const {
    const CellState state = flood_->cell(at, Side::Forward);
    return state.kind == CellState::Kind::Closed ? state.g : kNoPath;
  }

 private:
  Pathfinder* finder_;
  Strategy strategy_;
  std::unique_ptr<Engine> flood_;
};

}  // namespace starmaze

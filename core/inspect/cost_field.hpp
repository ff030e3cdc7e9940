#pragma once

#include "grid/space/flood.hpp"
#include "grid/space/traits.hpp"
#include "search/search.hpp"

namespace starmaze {

/// The true cost from every cell to its cheapest goal, beside a query's estimate of it.
/// It holds until the map is edited.
class CostField {
 public:
  /// The query's ends are on the grid.
  CostField(const Map& map, Scratch& scratch, const Query& query)
      : map_(mapForUnit(map, query.options.size)),
        goals_(goalsOf({*map_, scratch, query.options, {}, withFreeGoals(query, map_->grid()).goals})),
        flood_(map, scratch, rulesOf(query.options), query.goals, Side::Backward) {}

  /// Settles up to `budget` more cells. True once all are.
  bool advance(std::int64_t budget) { return flood_.advance(budget); }

  /// Before weighting.
  [[nodiscard]] Cost estimate(Point at) const { return goals_.estimate(nodeAt(at)); }
  /// kNoPath until settled.
  [[nodiscard]] Cost remaining(Point at) const {
    const Record known = flood_.record(at);
    return known.isClosed() ? known.g() : kNoPath;
  }
  /// As in Field::directions.
  [[nodiscard]] std::uint8_t direction(Point at) const { return flood_.wayBack(at); }

 private:
  static GoalCells goalsOf(Task task) {
    task.landmarks = landmarksFor(task, Freshness::Current);
    return GoalCells(task);
  }

  /// As the unit finds it.
  std::shared_ptr<const Map> map_;
  /// First, so that the floods of landmarks and this one use the same memory in turn.
  GoalCells goals_;
  Flood flood_;
};

}  // namespace starmaze

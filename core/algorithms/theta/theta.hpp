#pragma once

#include "grid/estimate/destination.hpp"
#include "grid/estimate/distance.hpp"
#include "grid/geometry.hpp"
#include "grid/space/neighbours.hpp"

namespace starmaze {

/// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* over eight neighbours, except that a neighbour in sight
/// of the cell's parent is offered that parent, and the straight line from it. So legs lie at any angle.
class SightLines : public LeptCells {
 public:
  static constexpr bool kTuned = false;

  SightLines(const Task& task, const Frontier& frontier, const GoalCells& /*destination*/)
      : LeptCells(task.map.grid()),
        frontier_(&frontier),
        order_(task.options.order),
        distance_(Heuristic::Euclidean, task.options) {}

  template <class Visit>
  void forEachMove(const Taken& cell, Recorder& recorder, Visit&& visit) const {
    const Point at = cellOf(cell.id);
    const Directions legal = grid_->moves(at, kRule);
    const Point parent = parentOf(at);
    order_.forEach(recorder.detailed ? 0xFF : legal, [&](Direction direction) {
      if (has(legal, direction)) {
        visit(moveTo(at + kSteps[direction], cell, parent, recorder.detailed));
      } else {
        reportBlocked(recorder, *grid_, at, direction, kRule);
      }
    });
  }

 private:
  /// The neighbours that are in sight.
  static constexpr Diagonal kRule = Diagonal::NoCorners;

  [[nodiscard]] Record record(Point at) const { return frontier_->record(slotAt(at, width_)); }
  [[nodiscard]] Point parentOf(Point at) const { return cellOf(frontier_->parentOf(*this, nodeAt(at))); }
  [[nodiscard]] Move moveTo(Point next, const Taken& cell, Point parent, bool isShown) const;
  [[nodiscard]] bool sees(Point parent, Point next) const;
  [[nodiscard]] Cost costOfLeg(Point from, Point to) const {
    return distance_.between(from, to) * grid_->cheapest();
  }

  const Frontier* frontier_;
  NeighbourOrder order_;
  Distance distance_;
};

/// Legs at any angle, which cost their true length.
extern const Geometry kAtAnyAngle;

}  // namespace starmaze

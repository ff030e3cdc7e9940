#pragma once

#include "search/distance.hpp"
#include "search/engine.hpp"
#include "search/goals.hpp"

namespace starmaze {

/// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* over eight neighbours, except that a neighbour in sight
/// of the cell's parent is offered that parent, and the straight line from it. So legs lie at any angle.
class SightLines {
 public:
  static constexpr bool kLeaps = true;
  static constexpr bool kTuned = false;

  SightLines(const Task& task, const Frontier& frontier, const Goals& /*goals*/)
      : grid_(&task.map.grid()),
        frontier_(&frontier),
        order_(task.options.order),
        distance_(Heuristic::Euclidean, task.options) {}

  template <class Visit>
  void forEach(const Taken& cell, Recorder& recorder, Visit&& visit) const {
    const Directions legal = grid_->moves(cell.at, kRule);
    const Point parent = frontier_->parent(cell.at);
    order_.forEach(recorder.detailed ? 0xFF : legal, [&](Direction direction) {
      if (has(legal, direction)) {
        visit(moveTo(cell.at + kSteps[direction], cell, parent, recorder.detailed));
      } else {
        recorder.blocked(*grid_, cell.at, direction, kRule);
      }
    });
  }

 private:
  /// The neighbours that are in sight.
  static constexpr Diagonal kRule = Diagonal::NoCorners;

  [[nodiscard]] Move moveTo(Point next, const Taken& cell, Point parent, bool isShown) const;
  [[nodiscard]] bool sees(Point parent, Point next) const;
  [[nodiscard]] Cost costOfLeg(Point from, Point to) const {
    return distance_.between(from, to) * grid_->cheapest();
  }

  const Grid* grid_;
  const Frontier* frontier_;
  NeighbourOrder order_;
  Distance distance_;
};

}  // namespace starmaze

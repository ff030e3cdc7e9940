#pragma once

#include "search/engine.hpp"
#include "search/goals.hpp"

namespace starmaze {

/// The plain successor rule: one step to each neighbour that the movement rule allows.
class Neighbours {
 public:
  static constexpr bool kLeaps = false;
  static constexpr bool kTuned = true;

  Neighbours(const Task& task, const Frontier& frontier, const Goals& /*goals*/)
      : grid_(&task.map.grid()),
        frontier_(&frontier),
        rule_(task.options.diagonal),
        order_(task.options.order),
        legal_(&moveTable(rule_)),
        even_(grid_->isEven()),
        backward_(task.side == Side::Backward) {
    forEachDirection(0xFF, [&](Direction direction) {
      steps_[direction] = {kSteps[direction], grid_->indexOf(kSteps[direction]),
                           lengthsOf(task.options.costModel).of(direction) * (even_ ? grid_->cheapest() : 1)};
    });
  }

  template <class Visit>
  void forEach(const Taken& cell, Recorder& recorder, Visit&& visit) const {
    const Directions legal = legalFrom(cell);
    order_.forEach(recorder.detailed ? 0xFF : legal, [&](Direction direction) {
      if (has(legal, direction)) {
        visit(moveFrom(cell, direction));
      } else {
        recorder.blocked(*grid_, cell.at, direction, rule_);
      }
    });
  }

  /// Unobserved plain A*, which has the usual order, has no use for the neighbours that it would skip.
  template <class Visit>
  [[gnu::always_inline]] void forEach(const Taken& cell, Silent& /*silent*/, Visit&& visit) const {
    forEachDirection(legalFrom(cell) & improvable(cell),
                     [&](Direction direction) { visit(moveFrom(cell, direction)); });
  }

 private:
  struct Step {
    Point offset;
    CellIndex indexOffset = 0;
    Cost length = 0;
  };

  [[nodiscard]] Directions legalFrom(const Taken& cell) const {
    return (*legal_)[grid_->freeNeighbours()[cell.index]];
  }

  [[nodiscard]] Move moveFrom(const Taken& cell, Direction direction) const {
    const Step& step = steps_[direction];
    const CellIndex next = cell.index + step.indexOffset;
    const Cost cost = even_ ? step.length : step.length * grid_->cost(backward_ ? cell.index : next);
    return {cell.at, cell.at + step.offset, next, cost, direction};
  }

  /// The neighbours whose g is above the least that a step from here could make it.
  [[nodiscard]] [[gnu::always_inline]] Directions improvable(const Taken& cell) const {
    return frontier_->nodes().costlierNeighbours(cell.index, grid_->width(), cell.g + steps_[East].length,
                                                 cell.g + steps_[SouthEast].length);
  }

  const Grid* grid_;
  const Frontier* frontier_;
  Diagonal rule_;
  NeighbourOrder order_;
  const MoveTable* legal_;
  /// On even terrain the price is in the steps, which spares a cache miss or three.
  bool even_;
  bool backward_;
  std::array<Step, kDirections> steps_;
};

}  // namespace starmaze

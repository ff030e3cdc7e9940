#pragma once

#include "engine/observer.hpp"
#include "grid/estimate/destination.hpp"
#include "grid/space/costlier_neighbours.hpp"

namespace starmaze {

/// Tells of a move that the grid or the movement rule forbids.
void reportBlocked(Recorder& recorder, const Grid& grid, Point from, Direction direction, Diagonal rule);

/// The plain space of a grid: one step to each neighbour that the movement rule allows.
class Neighbours : public SteppedCells {
 public:
  static constexpr bool kTuned = true;

  Neighbours(const Task& task, const Frontier& frontier, const GoalCells& /*goals*/)
      : SteppedCells(task.map.grid()),
        records_(frontier.records().reader()),
        free_(grid_->freeNeighbours().data()),
        prices_(grid_->row(0).data()),
        rule_(task.options.diagonal),
        order_(task.options.order),
        legal_(&moveTable(rule_)),
        even_(grid_->isEven()),
        backward_(task.side == Side::Backward),
        lengths_(lengthsOf(task.options.costModel)),
        least_(lengths_.times(grid_->cheapest())) {
    const Lengths lengths = even_ ? least_ : lengths_;
    for (int place = 0; place < kDirections; ++place) {
      const Direction direction = order_.at(place);
      steps_[place] = {nodeAt(kSteps[direction]), grid_->indexOf(kSteps[direction]), direction,
                       lengths.of(direction)};
    }
  }

  template <class Visit>
  void forEachMove(const Taken& cell, Recorder& recorder, Visit&& visit) const {
    const Directions legal = legalFrom(cell);
    forEachDirection(order_.placesOf(recorder.detailed ? 0xFF : legal), [&](int place) {
      const Step& step = steps_[place];
      if (has(legal, step.direction)) {
        visit(moveFrom(cell, step));
      } else {
        reportBlocked(recorder, *grid_, cellOf(cell.id), step.direction, rule_);
      }
    });
  }

  /// An unobserved search has no use for the neighbours that it would skip.
  template <class Visit>
  [[gnu::always_inline]] void forEachMove(const Taken& cell, Silent& /*silent*/, Visit&& visit) const {
    forEachDirection(order_.placesOf(legalFrom(cell) & improvable(cell)),
                     [&] [[gnu::always_inline]] (int place) { visit(moveFrom(cell, steps_[place])); });
  }

 private:
  struct Step {
    NodeId offset{};
    CellIndex indexOffset = 0;
    Direction direction = East;
    Cost length = 0;
  };

  [[nodiscard]] Directions legalFrom(const Taken& cell) const { return (*legal_)[free_[cell.slot]]; }

  [[nodiscard]] Move moveFrom(const Taken& cell, const Step& step) const {
    const CellIndex next = cell.slot + step.indexOffset;
    const Cost cost = even_ ? step.length : step.length * prices_[backward_ ? cell.slot : next];
    return {cell.id, shifted(cell.id, step.offset), next, cost, step.direction};
  }

  /// The neighbours whose g is above the least that a step from here could make it.
  [[nodiscard]] [[gnu::always_inline]] Directions improvable(const Taken& cell) const {
    Lengths lengths = least_;
    const std::uint8_t* prices = nullptr;
    if (!even_) {
      if (backward_) {
        lengths = lengths_.times(prices_[cell.slot]);
      } else if (const int y = cellOf(cell.id).y; y >= 2 && y < grid_->height() - 2 && width_ > 1) {
        lengths = lengths_;
        prices = prices_;
      }
    }
    return costlierNeighbours(records_, cell.slot, width_, cell.g, lengths, prices);
  }

  NodeReader records_;
  const Directions* free_;
  const std::uint8_t* prices_;
  Diagonal rule_;
  NeighbourOrder order_;
  const MoveTable* legal_;
  /// On even terrain the price is in the steps, which spares a cache miss or three.
  bool even_;
  bool backward_;
  Lengths lengths_;
  /// The cheapest moves on the map.
  Lengths least_;
  /// In the order that they are tried.
  std::array<Step, kDirections> steps_;
};

}  // namespace starmaze

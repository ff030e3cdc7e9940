#pragma once

#include "grid/jump_boards.hpp"
#include "search/goals.hpp"
#include "search/observer.hpp"
#include "search/path.hpp"

namespace starmaze {

/// For each arrival and neighbourhood, the directions that no path avoiding the cell does as well.
using PruningTable = std::array<MoveTable, kDirections>;
const PruningTable& pruningTable(bool cutsCorners);

/// Jump point search (Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", 2011).
///
/// On even terrain many paths tie, differing only in the order of their moves. Only the one that takes
/// its diagonals first is followed, and it turns elsewhere only at the end of a wall: a jump point.
/// So the search *sweeps* along each diagonal, *scans* straight out from every cell on it, and opens
/// only what the scans find. With four directions the sweeps are vertical.
class JumpPoints {
 public:
  static constexpr bool kLeaps = true;
  static constexpr bool kTuned = true;

  JumpPoints(const Grid& grid, const Options& options, const JumpBoards& boards, const Goals& goals)
      : grid_(&grid),
        boards_(&boards),
        goals_(&goals),
        goalBox_(goals.box()),
        rule_(options.diagonal),
        legal_(&moveTable(rule_)),
        pruning_(&pruningTable(cutsCorners(rule_))),
        straight_(lengthsOf(options.costModel).straight * grid.cheapest()),
        diagonal_(lengthsOf(options.costModel).diagonal * grid.cheapest()) {}

  template <class Observer, class Visit>
  [[gnu::always_inline]] void forEach(const Taken& cell, Observer& observer, Visit&& visit) const {
    const Directions free = grid_->freeNeighbours(cell.index);
    const Directions onward = (*legal_)[free] & (cell.isSource() ? 0xFF : (*pruning_)[cell.arrival][free]);
    Leaps<Observer, Visit> leaps{*this, observer, visit};

    if (has(onward, East)) leaps.template scan<East>(cell.at, 0);
    if (has(onward, West)) leaps.template scan<West>(cell.at, 0);
    if (rule_ == Diagonal::Never) {
      if (has(onward, South)) leaps.template sweep<South, East, West>(cell);
      if (has(onward, North)) leaps.template sweep<North, East, West>(cell);
      return;
    }
    if (has(onward, South)) leaps.template scan<South>(cell.at, 0);
    if (has(onward, North)) leaps.template scan<North>(cell.at, 0);
    if (has(onward, SouthEast)) leaps.template sweep<SouthEast, East, South>(cell);
    if (has(onward, SouthWest)) leaps.template sweep<SouthWest, West, South>(cell);
    if (has(onward, NorthWest)) leaps.template sweep<NorthWest, West, North>(cell);
    if (has(onward, NorthEast)) leaps.template sweep<NorthEast, East, North>(cell);
  }

  void appendLeg(Point from, Point to, std::vector<Point>& corners) const {
    corners.push_back(bendBetween(from, to, rule_));
    corners.push_back(to);
  }

 private:
  template <class Observer, class Visit>
  struct Leaps {
    const JumpPoints& rule;
    Observer& observer;
    Visit& visit;

    void offer(Point to, Cost cost, Direction direction) {
      visit(Move{to, rule.grid_->indexOf(to), cost, direction});
    }

    template <Direction kWay>
    [[gnu::always_inline]] void scan(Point from, Cost costSoFar) {
      constexpr bool kAlongRow = kWay == East || kWay == West;
      constexpr bool kForward = kWay == East || kWay == South;
      const JumpBoards::Axis& axis = kAlongRow ? rule.boards_->rows() : rule.boards_->columns();
      const int here = kAlongRow ? axis.free.bitAt(from.y, from.x) : axis.free.bitAt(from.x, from.y);
      const int stop = kForward ? axis.forwardStops.nextSet(here) : axis.backwardStops.previousSet(here);
      int steps = kForward ? stop - here : here - stop;
      bool found = axis.free.test(stop);

      const Area& box = rule.goalBox_;
      if (kAlongRow ? from.y >= box.top && from.y <= box.bottom : from.x >= box.left && from.x <= box.right)
          [[unlikely]] {
        const int toGoal = rule.goals_->stepsAlong(from, kWay);
        found = found || toGoal < steps;
        steps = std::min(steps, toGoal);
      }
      observer.scanned(from, from + kSteps[kWay] * (found ? steps : steps - 1));
      if (found) offer(from + kSteps[kWay] * steps, costSoFar + rule.straight_ * steps, kWay);
    }

    template <Direction kWay, Direction kScan, Direction kOtherScan>
    [[gnu::always_inline]] void sweep(const Taken& cell) {
      constexpr Directions kNatural = only(kWay) | only(kScan) | only(kOtherScan);
      const CellIndex stride = rule.grid_->indexOf(kSteps[kWay]);
      Point at = cell.at;
      CellIndex index = cell.index;
      Cost cost = 0;
      Directions legal = 0;
      do {
        observer.scanned(at, at + kSteps[kWay]);
        at = at + kSteps[kWay];
        index += stride;
        cost += isDiagonal(kWay) ? rule.diagonal_ : rule.straight_;
        const Directions free = rule.grid_->freeNeighbours(index);
        legal = (*rule.legal_)[free];
        // Past a cut corner the sweep itself has a forced neighbour.
        const bool forced = isDiagonal(kWay) && ((*rule.pruning_)[kWay][free] & legal & ~kNatural) != 0;
        if (forced || rule.goals_->contains(at)) [[unlikely]] {
          offer(at, cost, kWay);
          return;
        }
        scan<kScan>(at, cost);
        scan<kOtherScan>(at, cost);
      } while (has(legal, kWay));
    }
  };

  const Grid* grid_;
  const JumpBoards* boards_;
  const Goals* goals_;
  Area goalBox_;
  Diagonal rule_;
  const MoveTable* legal_;
  const PruningTable* pruning_;
  Cost straight_;
  Cost diagonal_;
};

}  // namespace starmaze

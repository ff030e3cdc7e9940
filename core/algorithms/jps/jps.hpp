#pragma once

#include "algorithms/jps/jump_boards.hpp"
#include "engine/engine.hpp"
#include "grid/estimate/destination.hpp"
#include "grid/estimate/distance.hpp"
#include "grid/path.hpp"

namespace starmaze {

/// Jump point search (Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", 2011).
///
/// On even terrain many paths tie, differing only in the order of their moves. Only the one that takes
/// its diagonals first is followed, and it turns elsewhere only at the end of a wall: a jump point.
/// So the search *sweeps* along each diagonal, *scans* straight out from every cell on it, and opens
/// only what the scans find. With four directions the sweeps are vertical.
class JumpPoints : public LeptCells {
 public:
  static constexpr bool kTuned = true;

  /// A cell and the direction of arrival at it, packed so that a step is one addition.
  using Leap = std::int32_t;
  static constexpr Leap leapTo(Point at, Direction arrival = East) {
    return at.y * (1 << 17) + at.x * 8 + arrival;
  }
  static constexpr Point targetOf(Leap packed) { return {(packed >> 3) & (kMaxSide - 1), packed >> 17}; }

  JumpPoints(const Task& task, Frontier& frontier, const GoalCells& destination);

  template <class Observer, class Visit>
  void forEachMove(const Taken& cell, Observer& observer, Visit&& visit) const {
    const Point from = cellOf(cell.id);
    for (const Leap found : std::span(leaps_, findLeaps(cell, observer.listener()))) {
      const Point to = targetOf(found);
      visit(leap(cell.id, to, distance_.between(from, to), static_cast<Direction>(found & 7)));
    }
  }

  void appendLeg(Point from, Point to, std::vector<Point>& corners) const {
    corners.push_back(bendBetween(from, to, rule_));
    corners.push_back(to);
  }

 private:
  /// For each arrival and neighbourhood, the directions that no path avoiding the cell does as well.
  using PruningTable = std::array<MoveTable, kDirections>;

  // Each of these lists jump points from `out` on, and returns the end of the list.
  Leap* findLeaps(const Taken& cell, Recorder* recorder) const;
  template <Direction kWay, Direction kScan, Direction kOtherScan>
  Leap* sweep(Point start, Leap* out, Recorder* recorder) const;
  /// The scan for the rare cases: one that may meet a goal, or is being watched.
  Leap* scanWithCare(Point from, Direction way, Leap* out, Recorder* recorder) const;

  const JumpBoards* boards_;
  const Goals* goals_;
  Diagonal rule_;
  const MoveTable* legal_;
  const PruningTable* pruning_;
  LinearDistance distance_;
  Leap* leaps_;
};

}  // namespace starmaze

#pragma once

#include <optional>

#include "grid/estimate/landmark_bound.hpp"
#include "grid/estimate/shortlists.hpp"
#include "grid/space/cells.hpp"
#include "grid/space/task.hpp"

namespace starmaze {

/// One goal and a linear estimate: a Destination that is small enough for a loop to keep in registers.
struct GoalCell {
  Point at;
  LinearDistance distance;

  [[nodiscard]] bool isGoal(NodeId node) const { return node == nodeAt(at); }
  [[nodiscard]] Cost estimate(NodeId node) const { return distance.between(cellOf(node), at); }
};

/// The Destination of a search on a grid, with any goals and any heuristic.
class GoalCells {
 public:
  explicit GoalCells(const Task& task);
  /// Its shortlists point into it.
  GoalCells(GoalCells&&) = delete;

  [[nodiscard]] const Goals& goals() const { return goals_; }
  [[nodiscard]] const Distance& distance() const { return distance_; }
  [[nodiscard]] const LandmarkBound& landmarks() const { return landmarks_; }
  /// Whether there is one goal, and nothing to come near.
  [[nodiscard]] bool isSingle() const { return goals_.all().size() == 1 && wishes_.all().empty(); }
  [[nodiscard]] bool hasLinearEstimate() const { return isLinear(heuristic_); }
  /// Whether there is an estimate, and no detour makes it shorter.
  [[nodiscard]] bool hasMetricEstimate() const { return estimates_ && heuristic_ != Heuristic::Squared; }
  /// The first goal, with the linear part of the estimate.
  [[nodiscard]] GoalCell single() const { return {goals_.all().front(), distance_.linear()}; }
  [[nodiscard]] KeySpread spread() const { return spread_; }

  [[nodiscard]] bool isGoal(NodeId node) const { return goals_.contains(cellOf(node)); }
  /// The least over the goals, before weighting.
  [[nodiscard]] [[gnu::always_inline]] Cost estimate(NodeId node) const {
    const Cost byDistance = distanceLeft(node);
    return landmarks_.isEmpty() ? byDistance : std::max(byDistance, landmarks_.from(cellOf(node)));
  }
  /// The estimate without landmarks.
  [[nodiscard]] [[gnu::always_inline]] Cost distanceLeft(NodeId node) const {
    if (!estimates_) return 0;
    const Point at = cellOf(node);
    Cost least = kNoPath;
    for (const Point goal : nearGoals_.of(at)) least = std::min(least, distance_.between(at, goal));
    return least;
  }
  [[nodiscard]] Cost fromStart(NodeId node) const { return manhattan_.between(start_, cellOf(node)); }

  [[nodiscard]] [[gnu::always_inline]] std::uint32_t tieOf(TieBreak rule, NodeId node, Cost h) const {
    if (rule == TieBreak::Closest) {
      // The longest estimate needs 39 bits; a squared one needs 53, but is a whole number of cells.
      // Landmarks can give more, and such estimates count as equal.
      return static_cast<std::uint32_t>(
          std::min<Cost>(h >> (heuristic_ == Heuristic::Squared ? 23 : 7), UINT32_MAX));
    }
    if (rule == TieBreak::Reading) return static_cast<std::uint32_t>(node);
    const Point offset = cellOf(node) - start_;
    return std::abs(offset.x * line_.y - offset.y * line_.x);
  }

  [[gnu::always_inline]] void taken(const Taken& cell) {
    if (wishes_.all().empty()) return;
    const Point at = cellOf(cell.id);
    int gap = INT32_MAX;
    for (const Point wish : nearWishes_.of(at)) gap = std::min(gap, squaredDistance(at, wish));
    if (gap <= nearestGap_) noteIfNearest(cell, gap);
  }
  /// The taken cell nearest a wish, if there are wishes; of equally near ones, the cheapest.
  [[nodiscard]] std::optional<NodeId> nearest() const {
    return wishes_.all().empty() ? std::nullopt : std::optional(nearest_.id);
  }

 private:
  [[nodiscard]] KeySpread spreadFor(const Task& task) const;
  void noteIfNearest(const Taken& cell, int gap);

  Point start_;
  Goals goals_;
  Goals wishes_;
  /// Never Landmarks.
  Heuristic heuristic_;
  Shortlists nearGoals_;
  Shortlists nearWishes_;
  Distance distance_;
  LandmarkBound landmarks_;
  LinearDistance manhattan_;
  bool estimates_ = heuristic_ != Heuristic::Zero && !goals_.all().empty();
  KeySpread spread_;
  /// From the start to the goal nearest it.
  Point line_;
  Taken nearest_;
  int nearestGap_ = INT32_MAX;
};

/// The weight is held down so that the longest estimate times it fits a Cost.
Ordering orderingOf(const Task& task);

}  // namespace starmaze

#pragma once

#include "grid/rules/shortcuts.hpp"

namespace starmaze {

/// What a search under a game's rules is started with. The grid outlives it.
struct RuledTask {
  const Task& task;
  const RuledGrid& grid;
  double maxCost = std::numeric_limits<double>::infinity();
};

/// Landmarks' bound in a tariff's parts.
struct RuledLandmarks {
  const LandmarkBound* bound;
  /// No cell costs less than this many times its value. 0 if the landmarks are not to be used.
  Cost scale;
  /// So that the product fits.
  Cost most = kLongestWay / std::max<Cost>(scale, 1);

  [[nodiscard]] [[gnu::always_inline]] Cost raise(Cost estimate, NodeId node) const {
    return scale == 0 ? estimate : std::max(estimate, std::min(bound->from(cellOf(node)), most) * scale);
  }
};

/// One goal and a linear estimate, small enough for a loop to keep in registers.
struct RuledGoal {
  GoalCell cell;
  const Shortcuts* shortcuts;
  RuledLandmarks landmarks;

  [[nodiscard]] bool isGoal(NodeId node) const { return cell.isGoal(withoutHeading(node)); }
  [[nodiscard]] [[gnu::always_inline]] Cost estimate(NodeId node) const {
    const Cost direct = cell.estimate(node);
    if (shortcuts == nullptr) return landmarks.raise(direct, node);
    return shortcuts->lower(cellOf(node), direct,
                            [&](Point a, Point b) { return cell.distance.between(a, b); });
  }
};

/// The Destination of a search under a game's rules: the usual estimate in the tariff's parts, lowered by
/// shortcuts or raised by landmarks.
class RuledGoals {
 public:
  explicit RuledGoals(const RuledTask& ruled)
      : cells_(ruled.task),
        scale_(scaleFor(ruled)),
        shortcuts_(ruled.grid, cells_, scale_),
        landmarks_{&cells_.landmarks(), cells_.landmarks().isEmpty() ? 0 : ruled.grid.leastMarkUp()} {
    const Tariff& tariff = ruled.grid.tariff();
    const Cost dearest = std::min(tariff.dearest(), 16 * scale_) * kExactLengths.diagonal;
    spread_ = {cells_.spread().below * scale_, cells_.spread().above * scale_ + dearest};
  }

  /// Above any distance on the map, before it is scaled.
  static Cost highestEstimate(const Task& task) {
    const Grid& grid = task.map.grid();
    return Distance(distanceOf(task.options), task.options).between({grid.width(), grid.height()}, {}) + 1;
  }

  /// The price of a cell, as the estimate takes it. It is 1 unless the query has prices of its own.
  static Cost scaleFor(const RuledTask& ruled) {
    const Tariff& tariff = ruled.grid.tariff();
    const Cost price = ruled.grid.hasPrices() ? tariff.cheapest() : tariff.parts();
    return std::min(price, kLongestWay / highestEstimate(ruled.task));
  }

  [[nodiscard]] const GoalCells& cells() const { return cells_; }
  [[nodiscard]] KeySpread spread() const { return spread_; }
  [[nodiscard]] RuledGoal single() const {
    const GoalCell goal = cells_.single();
    return {{goal.at, goal.distance.times(scale_)}, shortcuts_.isEmpty() ? nullptr : &shortcuts_, landmarks_};
  }

  [[nodiscard]] bool isGoal(NodeId node) const { return cells_.isGoal(node); }
  [[nodiscard]] Cost estimate(NodeId node) const {
    const Cost direct = cells_.distanceLeft(node) * scale_;
    if (shortcuts_.isEmpty()) return landmarks_.raise(direct, node);
    return shortcuts_.lower(cellOf(node), direct, [&](Point a, Point b) { return shortcuts_.between(a, b); });
  }
  [[nodiscard]] std::uint32_t tieOf(TieBreak rule, NodeId node, Cost h) const {
    return cells_.tieOf(rule, withoutHeading(node), rule == TieBreak::Closest ? h / scale_ : 0);
  }
  void taken(const Taken& cell) { cells_.taken(cell); }

 private:
  GoalCells cells_;
  Cost scale_;
  Shortcuts shortcuts_;
  RuledLandmarks landmarks_;
  KeySpread spread_;
};

}  // namespace starmaze

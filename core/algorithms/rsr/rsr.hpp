#pragma once

#include "algorithms/rsr/rectangles.hpp"
#include "grid/estimate/destination.hpp"
#include "grid/estimate/distance.hpp"
#include "grid/path.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

/// Rectangular symmetry reduction (Harabor, Botea and Kilby, "Path Symmetries in Undirected Uniform-Cost
/// Grids", 2011). Inside an empty rectangle the cost between two cells is known without searching, so the
/// search keeps to the border and leaps across.
class RectangleBorders : public LeptCells {
 public:
  static constexpr bool kTuned = true;

  RectangleBorders(const Task& task, Frontier& frontier, const GoalCells& destination);
  static Structure structure(const Map& map, const Options& options, const Area& area);

  template <class Observer, class Visit>
  [[gnu::always_inline]] void forEachMove(const Taken& cell, Observer& /*observer*/, Visit&& visit) const {
    const Point from = cellOf(cell.id);
    for (const Target target : std::span(targets_, findTargets<std::is_same_v<Observer, Silent>>(cell))) {
      const Point to{target & 0xFFFF, target >> 16};
      visit(leap(cell.id, to, distance_.between(from, to)));
    }
  }

  void appendLeg(Point from, Point to, std::vector<Point>& corners) const {
    corners.push_back(bendBetween(from, to, rule_));
    corners.push_back(to);
  }

 private:
  /// y and x, in 16 bits each.
  using Target = std::int32_t;

  /// The same for all the cells of a rectangle, and for no others.
  [[nodiscard]] int rectangleKey(Point at) const;
  /// Lists them from `targets_` on, and returns the end of the list. Unobserved, it leaves out the cells that
  /// already have a way as cheap.
  template <bool kSilent>
  Target* findTargets(const Taken& cell) const;

  const Rectangles* rectangles_;
  PointIndex goalsByRectangle_;
  Diagonal rule_;
  LinearDistance distance_;
  const Frontier* frontier_;
  Target* targets_;
};

}  // namespace starmaze

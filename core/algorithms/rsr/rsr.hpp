#pragma once

#include "algorithms/rsr/rectangles.hpp"
#include "search/distance.hpp"
#include "search/goals.hpp"
#include "search/path.hpp"
#include "search/traits.hpp"

namespace starmaze {

/// Rectangular symmetry reduction (Harabor, Botea and Kilby, "Path Symmetries in Undirected Uniform-Cost
/// Grids", 2011). Inside an empty rectangle the cost between two cells is known without searching, so the
/// search keeps to the border and leaps across.
class RectangleBorders {
 public:
  static constexpr bool kLeaps = true;
  static constexpr bool kTuned = true;

  RectangleBorders(const Task& task, Frontier& frontier, const Goals& goals);
  static Structure structure(const Map& map, const Options& options, const Area& area);

  template <class Observer, class Visit>
  [[gnu::always_inline]] void forEach(const Taken& cell, Observer& /*observer*/, Visit&& visit) const {
    for (const Target target : std::span(targets_, findTargets<std::is_same_v<Observer, Silent>>(cell))) {
      const Point to{target & 0xFFFF, target >> 16};
      visit(leap(*grid_, cell.at, to, distance_.between(cell.at, to)));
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

  const Grid* grid_;
  const Rectangles* rectangles_;
  PointIndex goalsByRectangle_;
  Diagonal rule_;
  LinearDistance distance_;
  const Frontier* frontier_;
  Target* targets_;
};

}  // namespace starmaze

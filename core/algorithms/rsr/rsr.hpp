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
  static constexpr bool kTuned = false;

  RectangleBorders(const Task& task, const Frontier& frontier, const Goals& goals);
  static Structure structure(const Map& map, const Options& options, const Area& area);

  template <class Visit>
  void forEach(const Taken& cell, Recorder& /*recorder*/, Visit&& visit) const {
    findTargets(cell);
    for (const Point to : targets_) {
      visit(leap(*grid_, cell.at, to, distance_.between(cell.at, to)));
    }
  }

  void appendLeg(Point from, Point to, std::vector<Point>& corners) const {
    corners.push_back(bendBetween(from, to, rule_));
    corners.push_back(to);
  }

 private:
  /// The same for all the cells of a rectangle, and for no others.
  [[nodiscard]] int rectangleKey(Point at) const;
  void findTargets(const Taken& cell) const;
  void aimAtSide(Point from, const Area& rectangle, Direction side) const;

  const Grid* grid_;
  const Rectangles* rectangles_;
  PointIndex goalsByRectangle_;
  Diagonal rule_;
  LinearDistance distance_;
  mutable std::vector<Point> targets_;
};

}  // namespace starmaze

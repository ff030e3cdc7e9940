#pragma once

#include <span>
#include <vector>

#include "grid/area.hpp"
#include "grid/estimate/point_index.hpp"
#include "grid/moves.hpp"

namespace starmaze {

/// The cells that end a search. A box around them answers most questions without a lookup.
class Goals {
 public:
  Goals() = default;
  explicit Goals(std::span<const Point> points);

  [[nodiscard]] std::span<const Point> all() const { return points_; }
  /// Each goal once. There are two or more in `all`.
  [[nodiscard]] std::vector<Point> distinct() const;
  [[nodiscard]] const Area& box() const { return box_; }
  [[nodiscard]] bool contains(Point at) const { return box_.contains(at) && (isSingle() || isListed(at)); }

  /// Steps from `from` to the first goal in a straight direction, or more than any grid has.
  [[nodiscard]] int stepsAlong(Point from, Direction direction) const;

 private:
  [[nodiscard]] bool isSingle() const { return points_.size() <= 1; }
  [[nodiscard]] bool isListed(Point at) const;

  std::vector<Point> points_;
  Area box_;
  /// Each under line × kLineSpacing + position. A single goal needs only its box.
  PointIndex byRow_;
  PointIndex byColumn_;
};

}  // namespace starmaze

#pragma once

#include "grid/rules/ruled_grid.hpp"

namespace starmaze {

/// The parts of a map that hang together under one rule, with every move counted both ways. It mends itself
/// around an edit, and where that would take long it labels the map afresh when it is next asked.
class Regions final : public Derived {
 public:
  /// `rules` has no blocked cells. The caller makes it a follower of `map`.
  Regions(const Map& map, Rules rules) : map_(&map), rules_(std::move(rules)) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// Both are on the grid. False if either is a wall.
  bool joins(Point a, Point b);

 private:
  /// 0 for a wall. It is negated while a flood has seen the cell.
  using Label = std::int32_t;

  void follow(const Edit& edit) noexcept override;
  void followMove(Point from, Point to) noexcept override;

  void labelAll();
  /// `changed` has every cell whose moves may have changed, but for the far ends of portals.
  void mend(const Area& changed, std::optional<Point> also) noexcept;
  bool part(std::vector<Point> cells);
  void forEachJoined(Point at, const std::function<void(Point, Cost)>& visit) const;
  Label& labelAt(Point at) { return labels_[map_->grid().indexOf(at)]; }
  Label newLabel();
  Label rootOf(Label label);

  const Map* map_;
  Rules rules_;
  /// Empty while the labels are out of date.
  std::optional<RuledGrid> grid_;
  std::vector<Label> labels_;
  /// By label: one that it has been joined to, or itself.
  std::vector<Label> joinedTo_;
  /// How many cells have been looked at to mend it since it was last asked.
  std::int64_t mending_ = 0;
};

}  // namespace starmaze

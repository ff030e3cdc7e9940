#include "search/rsr.hpp"

namespace starmaze {

void RectangleBorders::findTargets(const Taken& cell) const {
  targets_.clear();
  const Area* const rectangle = rectangles_->at(grid_->indexOf(cell.at));
  const Area inside = rectangle == nullptr ? Area{}
                                           : Area{rectangle->left + 1, rectangle->top + 1,
                                                  rectangle->right - 1, rectangle->bottom - 1};
  forEachDirection(grid_->moves(cell.at, rule_), [&](Direction direction) {
    const Point next = cell.at + kSteps[direction];
    if (!inside.contains(next)) targets_.push_back(next);
  });
  if (rectangle == nullptr) return;

  forEachDirection(0xF, [&](Direction side) { aimAtSide(cell.at, *rectangle, side); });
  for (const Point goal : goals_->all()) {
    if (inside.contains(goal)) targets_.push_back(goal);
  }
}

// The cells of one side that no walk along the border reaches as cheaply: those within 45° of straight
// ahead. From a cell that can walk along its own side first, just the one at 45°.
void RectangleBorders::aimAtSide(Point from, const Area& rectangle, Direction side) const {
  const std::array depths{rectangle.right - from.x, rectangle.bottom - from.y, from.x - rectangle.left,
                          from.y - rectangle.top};
  const int depth = depths[side];
  if (depth < 2) return;

  const auto across = static_cast<Direction>((side + 1) % 4);
  const int roomAcross = depths[across];
  const int roomBack = depths[opposite(across)];
  const bool alongBorder = roomAcross == 0 || roomBack == 0;
  const int spread = rule_ == Diagonal::Never ? 0 : depth;
  for (int offset = -std::min(spread, roomBack); offset <= std::min(spread, roomAcross); ++offset) {
    if (alongBorder && std::abs(offset) != depth) continue;
    targets_.push_back(from + kSteps[side] * depth + kSteps[across] * offset);
  }
}

}  // namespace starmaze

#include "grid/estimate/goals.hpp"

namespace starmaze {
namespace {

// Wide enough that a goal on another line is always farther than any scan goes.
constexpr int kLineSpacing = 4 * kMaxSide;

int keyOf(int line, int position) { return line * kLineSpacing + position; }

}  // namespace

Goals::Goals(std::span<const Point> points) : points_(points.begin(), points.end()) {
  if (points_.empty()) return;
  box_ = Area::around(points_.front(), 0);
  if (points_.size() == 1) return;
  for (const Point at : points_) box_ = box_.with(at);
  byRow_ = PointIndex(points, [](Point at) { return keyOf(at.y, at.x); });
  byColumn_ = PointIndex(points, [](Point at) { return keyOf(at.x, at.y); });
}

std::vector<Point> Goals::distinct() const {
  std::vector<Point> points;
  for (const PointIndex::Entry& goal : byRow_.all()) {
    if (points.empty() || points.back() != goal.at) points.push_back(goal.at);
  }
  return points;
}

bool Goals::isListed(Point at) const { return byRow_.has(keyOf(at.y, at.x)); }

int Goals::stepsAlong(Point from, Direction direction) const {
  const bool alongRow = direction == East || direction == West;
  if (isSingle()) {
    const Point offset = Point{box_.left, box_.top} - from;
    const int ahead = offset.x * kSteps[direction].x + offset.y * kSteps[direction].y;
    return (alongRow ? offset.y : offset.x) == 0 && ahead > 0 ? ahead : kLineSpacing;
  }
  const PointIndex& goals = alongRow ? byRow_ : byColumn_;
  const int here = alongRow ? keyOf(from.y, from.x) : keyOf(from.x, from.y);
  if (direction == East || direction == South) {
    const std::size_t next = goals.countBelow(here + 1);
    return next == goals.all().size() ? kLineSpacing : goals.all()[next].key - here;
  }
  const std::size_t before = goals.countBelow(here);
  return before == 0 ? kLineSpacing : here - goals.all()[before - 1].key;
}

}  // namespace starmaze

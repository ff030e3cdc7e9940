#include "search/goals.hpp"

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
  for (const Point at : points_) {
    box_ = {std::min(box_.left, at.x), std::min(box_.top, at.y), std::max(box_.right, at.x),
            std::max(box_.bottom, at.y)};
    byRow_.push_back(keyOf(at.y, at.x));
    byColumn_.push_back(keyOf(at.x, at.y));
  }
  for (std::vector<int>* keys : {&byRow_, &byColumn_}) {
    // Heapsort is a fraction of the size of std::sort in the wasm.
    std::ranges::make_heap(*keys);
    std::ranges::sort_heap(*keys);
  }
}

bool Goals::isListed(Point at) const { return std::ranges::binary_search(byRow_, keyOf(at.y, at.x)); }

int Goals::stepsAlong(Point from, Direction direction) const {
  const bool alongRow = direction == East || direction == West;
  if (isSingle()) {
    const Point offset = Point{box_.left, box_.top} - from;
    const int ahead = offset.x * kSteps[direction].x + offset.y * kSteps[direction].y;
    return (alongRow ? offset.y : offset.x) == 0 && ahead > 0 ? ahead : kLineSpacing;
  }
  const std::vector<int>& keys = alongRow ? byRow_ : byColumn_;
  const int here = alongRow ? keyOf(from.y, from.x) : keyOf(from.x, from.y);
  if (direction == East || direction == South) {
    const auto next = std::ranges::upper_bound(keys, here);
    return next == keys.end() ? kLineSpacing : *next - here;
  }
  const auto next = std::ranges::lower_bound(keys, here);
  return next == keys.begin() ? kLineSpacing : here - *std::prev(next);
}

}  // namespace starmaze

#pragma once

#include <cstdlib>

#include "map/grid.hpp"

namespace starmaze {

/// Walks the cells that the segment between two centres passes through, in whole numbers.
class Segment {
 public:
  Segment(Point from, Point to)
      : at_(from),
        end_(to),
        heading_(stepTowards(from, to)),
        across_(std::abs(to.x - from.x)),
        down_(std::abs(to.y - from.y)),
        toColumn_(down_),
        toRow_(across_) {}

  [[nodiscard]] Point at() const { return at_; }
  [[nodiscard]] bool isDone() const { return at_ == end_; }

  /// The share of the segment that lies before it leaves this cell, which is not the last.
  [[nodiscard]] double leavesAt() const {
    if (across_ == 0 || down_ == 0) {
      const int left = std::abs(end_.x - at_.x + end_.y - at_.y);
      return 1 - (left - 0.5) / (across_ + down_);
    }
    return std::min(toColumn_, toRow_) / (2.0 * across_ * down_);
  }

  /// Goes on to the next cell, and returns the step: a diagonal one exactly through a corner.
  Point advance() {
    const int order = toColumn_ - toRow_;
    const Point step{order <= 0 ? heading_.x : 0, order >= 0 ? heading_.y : 0};
    if (order <= 0) toColumn_ += 2 * down_;
    if (order >= 0) toRow_ += 2 * across_;
    at_ = at_ + step;
    return step;
  }

 private:
  Point at_;
  Point end_;
  Point heading_;
  int across_;
  int down_;
  /// How far along the next column and the next row begin, where the whole is 2 × across × down.
  int toColumn_;
  int toRow_;
};

/// Whether the segment between two centres touches no wall, not even at a corner. It is the same both ways,
/// and false from a wall or from off the grid. A caller that knows the rest of the way from a cell to be
/// clear can say so in `isClearFrom`.
template <class IsClearFrom>
bool canSee(const Grid& grid, Point from, Point to, IsClearFrom isClearFrom) {
  if (!grid.isFree(from) || !grid.isFree(to)) return false;
  for (Segment segment(from, to); !segment.isDone() && !isClearFrom(segment.at());) {
    const Point step = segment.advance();
    const Point at = segment.at();
    if (grid.cost(at) == 0) return false;
    const bool passesCorner = step.x != 0 && step.y != 0;
    if (passesCorner && (grid.cost(at - Point{step.x, 0}) == 0 || grid.cost(at - Point{0, step.y}) == 0)) {
      return false;
    }
  }
  return true;
}

inline bool canSee(const Grid& grid, Point from, Point to) {
  return canSee(grid, from, to, [](Point /*at*/) { return false; });
}

}  // namespace starmaze

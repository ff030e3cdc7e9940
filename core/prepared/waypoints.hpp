#pragma once

#include <vector>

#include "grid/point.hpp"

namespace starmaze::prepared {

/// Continues a path along a row, a column or a diagonal, keeping only the points at which it turns.
inline void extend(std::vector<Point>& path, Point to) {
  const Point last = path.back();
  if (to == last) return;
  if (path.size() > 1) {
    const Point before = last - path[path.size() - 2];
    const Point after = to - last;
    if (before.x * after.y == before.y * after.x) path.pop_back();
  }
  path.push_back(to);
}

/// The moves of a path, and the sums of the prices that its straight and its diagonal ones enter.
struct Tally {
  int steps = 0;
  std::int64_t straight = 0;
  std::int64_t diagonal = 0;
};

}  // namespace starmaze::prepared

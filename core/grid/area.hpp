#pragma once

#include <algorithm>

#include "grid/point.hpp"

namespace starmaze {

/// A rectangle of cells, all four edges included.
struct Area {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  friend constexpr bool operator==(const Area&, const Area&) = default;

  [[nodiscard]] constexpr int width() const { return right - left + 1; }
  [[nodiscard]] constexpr int height() const { return bottom - top + 1; }
  [[nodiscard]] constexpr bool contains(Point at) const {
    return at.x >= left && at.x <= right && at.y >= top && at.y <= bottom;
  }
  /// Has no cells when the two are apart.
  [[nodiscard]] constexpr Area overlap(const Area& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  /// It has a cell.
  [[nodiscard]] constexpr Area with(Point at) const {
    return {std::min(left, at.x), std::min(top, at.y), std::max(right, at.x), std::max(bottom, at.y)};
  }
  static constexpr Area around(Point at, int reach) {
    return {at.x - reach, at.y - reach, at.x + reach, at.y + reach};
  }

  /// Visits every `stride`th cell of every `stride`th row.
  template <class Visit>
  constexpr void forEach(Visit&& visit, int stride = 1) const {
    for (int y = top; y <= bottom; y += stride) {
      for (int x = left; x <= right; x += stride) visit(Point{x, y});
    }
  }
};

}  // namespace starmaze

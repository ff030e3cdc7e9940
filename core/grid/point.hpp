#pragma once

#include <cstdint>

namespace starmaze {

inline constexpr int kMaxSide = 16'384;
inline constexpr std::int64_t kMaxCells = 16'777'216;

/// x is the column and y the row; (0, 0) is the top left.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

constexpr bool withinLimits(std::int64_t width, std::int64_t height) {
  return width >= 1 && height >= 1 && width <= kMaxSide && height <= kMaxSide && width * height <= kMaxCells;
}

}  // namespace starmaze

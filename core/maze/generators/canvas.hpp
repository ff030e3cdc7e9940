#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "maze/maze.hpp"

namespace starmaze::generators {

inline constexpr std::uint8_t kWall = 0;
inline constexpr std::uint8_t kFloor = 1;
inline constexpr std::array<Point, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A rectangle of cells, both corners included.
struct Area {
  Point first;
  Point last;

  [[nodiscard]] Point size() const { return last - first + Point{1, 1}; }
};

constexpr bool isInside(Point cell, Point size) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
}

constexpr std::size_t indexOf(Point cell, int width) {
  return static_cast<std::size_t>(cell.y) * width + cell.x;
}

/// A maze of one cost throughout, with its ends in opposite corners.
inline Maze blank(Point size, std::uint8_t cost) {
  return {.width = size.x,
          .height = size.y,
          .costs = std::vector(static_cast<std::size_t>(size.x) * size.y, cost),
          .start = Point{},
          .goals = {size - Point{1, 1}}};
}

inline std::uint8_t& at(Maze& maze, Point cell) { return maze.costs[indexOf(cell, maze.width)]; }

inline void paint(Maze& maze, Area area, std::uint8_t cost) {
  for (int y = area.first.y; y <= area.last.y; ++y) {
    std::fill_n(&at(maze, {area.first.x, y}), area.size().x, cost);
  }
}

}  // namespace starmaze::generators

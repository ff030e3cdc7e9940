#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/point.hpp"

namespace starmaze {

struct Maze {
  int width = 0;
  int height = 0;
  /// Row by row: 0 is a wall, 1 to 255 the price of entering the cell.
  std::vector<std::uint8_t> costs;
  std::optional<Point> start;
  std::vector<Point> goals;
};

}  // namespace starmaze

#pragma once

#include "grid/grid.hpp"

namespace starmaze {

/// A picture of an area with one byte for each `stride` × `stride` block, row by row.
struct Overview {
  const Grid* grid;
  Area area;
  int stride;
  std::span<std::uint8_t> blocks;

  static int blocksIn(int cells, int stride) { return (cells + stride - 1) / stride; }
  static int blockCount(const Area& area, int stride) {
    return blocksIn(area.width(), stride) * blocksIn(area.height(), stride);
  }

  [[nodiscard]] std::uint8_t& blockOf(Point at) const {
    return blocks[(at.y - area.top) / stride * blocksIn(area.width(), stride) + (at.x - area.left) / stride];
  }

  /// Tests one cell of each block, so the cost is the picture's, not the map's. It is the first free cell
  /// on the block's diagonal: regular walls can line up with the corners.
  template <class Test>
  void paint(std::uint8_t value, Test&& test) const {
    auto block = blocks.begin();
    for (int y = area.top; y <= area.bottom; y += stride) {
      for (int x = area.left; x <= area.right; x += stride, ++block) {
        Point at{x, y};
        for (int tried = 1; tried < stride && grid->cost(at) == 0; ++tried) {
          at = {std::min(at.x + 1, area.right), std::min(at.y + 1, area.bottom)};
        }
        if (test(at)) *block = value;
      }
    }
  }
};

}  // namespace starmaze

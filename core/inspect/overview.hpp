#pragma once

#include "grid/space/cells.hpp"

namespace starmaze {

/// An area cut into blocks of `stride` × `stride` cells, row by row, with one cell to stand for each.
/// Looking only at those makes a picture cost what the screen costs, whatever the map's size.
class Overview {
 public:
  Overview() = default;
  Overview(const Grid& grid, const Area& area, int stride)
      : area_(area), stride_(stride), columns_((area.width() + stride - 1) / stride) {
    // The first free cell on the block's diagonal, since regular walls can line up with the corners.
    const auto sample = [&](Point at) {
      for (int tried = 1; tried < stride && grid.cost(at) == 0; ++tried) {
        at = {std::min(at.x + 1, area.right), std::min(at.y + 1, area.bottom)};
      }
      samples_.push_back(nodeAt(at));
    };
    area.forEach(sample, stride);
  }

  [[nodiscard]] bool shows(const Area& area, int stride) const { return area == area_ && stride == stride_; }
  [[nodiscard]] std::span<const NodeId> samples() const { return samples_; }
  [[nodiscard]] int blockOf(Point at) const {
    return (at.y - area_.top) / stride_ * columns_ + (at.x - area_.left) / stride_;
  }

 private:
  Area area_;
  int stride_ = 0;
  int columns_ = 0;
  std::vector<NodeId> samples_;
};

}  // namespace starmaze

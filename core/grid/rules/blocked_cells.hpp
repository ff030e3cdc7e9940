#pragma once

#include "grid/map.hpp"

namespace starmaze {

/// Cells that are walls for one query. Its table is borrowed from the map and given back clean, so it takes
/// time by the number of cells, and not by the map's size.
class BlockedCells {
 public:
  /// The low byte has the directions in which a cell's neighbours are blocked.
  using Mark = std::uint16_t;
  static constexpr Mark kItself = 0x100;

  /// Blocks each place at which a unit of that size would cover one of `points`, but for those that it covers
  /// at `start`.
  BlockedCells(const Map& map, std::span<const Point> points, int size, std::optional<Point> start);
  BlockedCells(BlockedCells&&) = delete;
  ~BlockedCells();

  /// By CellIndex; null if nothing is blocked.
  [[nodiscard]] const Mark* marks() const { return marks_ ? marks_->data() : nullptr; }

 private:
  Mark& markAt(Point at) { return (*marks_)[at.y * width_ + at.x]; }

  int width_;
  std::shared_ptr<std::vector<Mark>> marks_;
  std::vector<Area> marked_;
};

}  // namespace starmaze

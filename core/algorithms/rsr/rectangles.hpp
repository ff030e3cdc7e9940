#pragma once

#include "grid/grid.hpp"

namespace starmaze {

/// Open floor, merged into rectangles at least three cells a side. Smaller ones have no inside to skip,
/// so their cells stay single. Four bytes a cell.
class Rectangles {
 public:
  explicit Rectangles(const Grid& grid);

  /// The rectangle that holds the cell, or null.
  [[nodiscard]] const Area* at(CellIndex cell) const {
    return owners_[cell] == kNone ? nullptr : &areas_[owners_[cell]];
  }
  [[nodiscard]] std::vector<Area> within(const Area& area) const;

 private:
  static constexpr std::uint32_t kNone = 0;

  void coverWithSquares(int side);
  [[nodiscard]] bool isSpare(Point at) const;
  [[nodiscard]] Area grown(Area area) const;
  void claim(const Area& area, std::uint32_t owner);

  const Grid* grid_;
  std::vector<std::uint32_t> owners_;
  std::vector<Area> areas_{Area{}};
};

}  // namespace starmaze

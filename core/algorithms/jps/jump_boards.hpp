#pragma once

#include "grid/bitboard.hpp"
#include "grid/map.hpp"

namespace starmaze {

/// Where the straight scans of jump point search stop, so that a scan is one count of zero bits
/// (Harabor and Grastien, "Improving Jump Point Search", 2014). Ten bits a cell.
class JumpBoards final : public Derived {
 public:
  /// For scans in one direction.
  struct Way {
    /// Walls, and cells with a forced neighbour.
    Bitboard stops;
    /// Cells where a scan that enters them ends at a forced neighbour. Most scans end at a wall instead,
    /// and this spares making them.
    Bitboard fruitful;
  };

  /// The rows of the grid, or its columns. Forward is towards higher positions.
  struct Axis {
    Bitboard free;
    Way forward;
    Way backward;
  };

  /// Neighbours are forced differently under the rules that cut corners.
  JumpBoards(const Grid& grid, bool cutsCorners);

  [[nodiscard]] const Axis& rows() const { return rows_; }
  [[nodiscard]] const Axis& columns() const { return columns_; }

  /// Touches the three rows and three columns around the cell, as far as the next stop.
  void follow(const Edit& edit) noexcept override;

 private:
  void findStops(Axis& axis, int firstWord, int lastWord) const;
  template <bool kForward>
  static void findFruitful(Axis& axis, int firstWord, int lastWord);

  const Grid* grid_;
  bool cutsCorners_;
  Axis rows_;
  Axis columns_;
};

}  // namespace starmaze

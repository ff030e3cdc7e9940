#pragma once

#include "grid/bitboard.hpp"
#include "grid/grid.hpp"

namespace starmaze {

/// Where the straight scans of jump point search stop, so that a scan is one count of zero bits
/// (Harabor and Grastien, "Improving Jump Point Search", 2014). Six bits a cell.
class JumpBoards {
 public:
  /// The rows of the grid, or its columns.
  struct Axis {
    Bitboard free;
    /// Walls, and cells with a forced neighbour, for a scan towards higher positions.
    Bitboard forwardStops;
    Bitboard backwardStops;
  };

  /// Neighbours are forced differently under the rules that cut corners.
  JumpBoards(const Grid& grid, bool cutsCorners);

  [[nodiscard]] const Axis& rows() const { return rows_; }
  [[nodiscard]] const Axis& columns() const { return columns_; }

  /// Takes constant time.
  void setFree(Point at, bool free);

 private:
  void findStops(Axis& axis, int firstWord, int lastWord) const;

  bool cutsCorners_;
  Axis rows_;
  Axis columns_;
};

}  // namespace starmaze

#pragma once

#include <array>
#include <limits>

#include "grid/lengths.hpp"
#include "prepared/lattice/lattice.hpp"

namespace starmaze::prepared {

/// A cell of a block, counted in rows that have a margin of one cell all round.
using BlockCell = int;
inline constexpr int kBlockStride = kPitch + 3;
inline constexpr int kBlockCells = kBlockStride * kBlockStride;

constexpr BlockCell blockCellAt(Point fromOrigin) {
  return (fromOrigin.y + 1) * kBlockStride + fromOrigin.x + 1;
}
constexpr int blockStep(Direction direction) {
  return kSteps[direction].y * kBlockStride + kSteps[direction].x;
}

/// What the moves inside one block cost. Doubles hold these whole numbers exactly, and unlike 64-bit
/// integers they have an infinity and a vector minimum.
class Floor {
 public:
  static constexpr double kBarred = std::numeric_limits<double>::infinity();
  /// Taken off for entering the rim. Of ways that tie, those that touch it win, and the cost shows it.
  static constexpr double kRimDiscount = 1.0 / 128;

  Floor(Diagonal rule, CostModel model) : hasDiagonals_(rule != Diagonal::Never), lengths_(lengthsOf(model)) {
    straight_.fill(kBarred);
    diagonal_.fill(kBarred);
    squares_.fill(kBarred);
  }

  void load(const Maze& maze, Point origin);
  [[nodiscard]] bool isFree(BlockCell cell) const { return straight_[cell] < kBarred; }
  /// Of the move that arrives at `to` heading that way.
  [[nodiscard]] double costInto(BlockCell to, Direction heading) const {
    if (!isDiagonal(heading)) return straight_[to];
    const auto [dx, dy] = kSteps[heading];
    return diagonal_[to] + squares_[to - (dx > 0 ? 1 : 0) - (dy > 0 ? kBlockStride : 0)];
  }

 private:
  bool hasDiagonals_;
  Lengths lengths_;
  std::array<double, kBlockCells> straight_{};
  std::array<double, kBlockCells> diagonal_{};
  /// By its top left cell: 0 if a square of four may be crossed diagonally.
  std::array<double, kBlockCells> squares_{};
};

}  // namespace starmaze::prepared

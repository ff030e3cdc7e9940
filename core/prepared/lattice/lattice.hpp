#pragma once

#include <array>

#include "maze/maze.hpp"

namespace starmaze::prepared {

/// Every 16th row and column is a line of the lattice. A block is the square between four lines, with
/// them as its rim. Larger blocks make a query's two ends slower, and smaller ones its middle.
inline constexpr int kPitch = 16;
inline constexpr int kRimCells = 4 * kPitch;

using BlockId = std::int32_t;
/// A cell on a line. A block owns two sides of its rim, the top and then the left, and each side has
/// kPitch numbers in a row. The left one lacks the corner, so its last number is spare.
using LatticeNode = std::int32_t;
inline constexpr int kNodesPerBlock = 2 * kPitch;

/// A rim's cells from the block's top left: the block's own nodes, and then those of its neighbours.
inline constexpr auto kRim = [] {
  std::array<Point, kRimCells> rim{};
  int next = 0;
  for (int x = 0; x < kPitch; ++x) rim[next++] = {x, 0};
  for (int y = 1; y <= kPitch; ++y) rim[next++] = {0, y};
  for (int x = 1; x <= kPitch; ++x) rim[next++] = {x, kPitch};
  for (int y = 0; y < kPitch; ++y) rim[next++] = {kPitch, y};
  return rim;
}();

/// A node as one of its blocks knows it.
struct RimPlace {
  BlockId block : 26;
  /// Its index in kRim.
  unsigned slot : 6;
};

/// How blocks and nodes are numbered. A spare row and column of blocks own the last lines.
class Lattice {
 public:
  explicit Lattice(const Maze& maze)
      : across_((maze.width - 1) / kPitch + 2), blockCount_(across_ * ((maze.height - 1) / kPitch + 2)) {
    for (int slot = 0; slot < kRimCells; ++slot) {
      const auto [x, y] = kRim[slot];
      const int own = y % kPitch == 0 ? x % kPitch : kPitch - 1 + y;
      nodeOffsets_[slot] = blockAt({x, y}) * kNodesPerBlock + own;
    }
  }

  [[nodiscard]] int blockCount() const { return blockCount_; }
  [[nodiscard]] int nodeCount() const { return blockCount_ * kNodesPerBlock; }
  [[nodiscard]] BlockId blockAt(Point at) const { return at.y / kPitch * across_ + at.x / kPitch; }
  [[nodiscard]] Point originOf(BlockId block) const {
    return Point{block % across_, block / across_} * kPitch;
  }
  [[nodiscard]] LatticeNode nodeAt(BlockId block, int slot) const {
    return block * kNodesPerBlock + nodeOffsets_[slot];
  }
  [[nodiscard]] Point cellOf(LatticeNode node) const {
    return originOf(node / kNodesPerBlock) + kRim[node % kNodesPerBlock];
  }

  /// Calls `visit(block, slot)` for the two or four blocks whose rims hold the node. At the left edge of
  /// the map that names a spare block of the row before, which is empty.
  template <class Visit>
  void forEachPlace(LatticeNode node, Visit visit) const {
    const BlockId block = node / kNodesPerBlock;
    const int own = node % kNodesPerBlock;
    const auto visitIfAny = [&](BlockId other, int slot) {
      if (other >= 0) visit(other, slot);
    };
    if (own == kNodesPerBlock - 1) return;
    visit(block, own);
    if (own < kPitch) {
      visitIfAny(block - across_, 2 * kPitch - 1 + own);
    } else {
      visitIfAny(block - 1, 2 * kPitch + 1 + own);
    }
    if (own != 0) return;
    visitIfAny(block - 1, 3 * kPitch);
    visitIfAny(block - across_ - 1, 3 * kPitch - 1);
  }

 private:
  int across_;
  int blockCount_;
  std::array<int, kRimCells> nodeOffsets_{};
};

}  // namespace starmaze::prepared

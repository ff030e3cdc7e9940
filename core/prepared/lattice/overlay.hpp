#pragma once

#include "prepared/lattice/block.hpp"
#include "prepared/lattice/landmark_table.hpp"

namespace starmaze::prepared {

/// The graph of a lattice's nodes, and what is known of the costs in it.
struct Overlay {
  explicit Overlay(const Maze& maze) : lattice(maze) {}

  /// Calls `visit(to, cost, place)` for each crossing that leaves the node, with where it leaves from.
  template <class Visit>
  void forEachCrossing(LatticeNode node, Visit visit) const {
    lattice.forEachPlace(node, [&](BlockId block, int slot) {
      const RimPlace place{block, static_cast<unsigned>(slot)};
      for (const Crossing& crossing : blocks[block].from(slot)) {
        visit(lattice.nodeAt(block, crossing.to()), crossing.cost(), place);
      }
    });
  }

  /// As a wall is.
  [[nodiscard]] bool isAlone(LatticeNode node) const {
    bool hasCrossing = false;
    lattice.forEachPlace(node,
                         [&](BlockId block, int slot) { hasCrossing |= !blocks[block].from(slot).empty(); });
    return !hasCrossing;
  }

  Lattice lattice;
  std::vector<Block> blocks;
  /// By node: one that stands for all that it is joined to.
  std::vector<LatticeNode> parts;
  LandmarkTable table;
};

}  // namespace starmaze::prepared

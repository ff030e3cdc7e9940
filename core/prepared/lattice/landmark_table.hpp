#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/node.hpp"
#include "prepared/lattice/lattice.hpp"

namespace starmaze::prepared {

/// A node on the rim of the start's or the goal's block, and the cost between it and that cell.
struct Gate {
  LatticeNode node;
  Cost cost;
};

/// The costs from up to 128 landmarks to every node, without their lowest `shift` bits.
///
/// A query's time goes on waiting for memory, so it reads few of them. One landmark's costs to a side of a
/// block fill a cache line, and the costs to its middle node tell which landmarks are worth reading.
class LandmarkTable {
 public:
  static constexpr int kMost = 128;
  /// By landmark: less than its cost to the goal.
  using Aim = std::array<std::int32_t, kMost>;
  /// For each node of a side.
  struct alignas(64) Line : std::array<std::int32_t, kPitch> {};

  LandmarkTable() = default;
  /// With as many landmarks as fit, but at least 16.
  LandmarkTable(int sides, std::int64_t bytes);

  [[nodiscard]] int landmarks() const { return landmarks_; }
  [[nodiscard]] int shift() const { return shift_; }
  /// Sets the shift from the dearest cost from any one node.
  void fitCosts(Cost dearest);
  /// Call it for every side, a landmark at a time. A node that nothing leads to has kNoPath.
  void record(int side, int landmark, std::span<const Cost, kPitch> costs);

  /// The exits are those of one block.
  [[nodiscard]] Aim aimAt(std::span<const Gate> exits) const;
  /// No way from a node to the goal costs less.
  [[nodiscard]] Line estimate(int side, const Aim& aim) const;

 private:
  int landmarks_ = 0;
  int shift_ = 0;
  /// By side: a line for each landmark, and then all their costs to its middle node. In small pieces, so
  /// that it fits the gaps that a CornerBuilder leaves when it gives up.
  std::vector<std::unique_ptr<Line[]>> lines_;
};

}  // namespace starmaze::prepared

#pragma once

#include <span>
#include <vector>

#include "prepared/lattice/sweep.hpp"

namespace starmaze::prepared {

// Crossings are much of the memory, so each is packed into 6 bytes.
#pragma pack(push, 2)
/// A shortest way between two cells of a block's rim that touches it nowhere else.
class Crossing {
 public:
  Crossing(int to, Cost cost)
      : high_(static_cast<std::uint32_t>(cost >> 10)),
        lowAndTo_(static_cast<std::uint16_t>(cost << 6 | to)) {}

  /// A slot of the rim.
  [[nodiscard]] int to() const { return lowAndTo_ & 63; }
  [[nodiscard]] Cost cost() const { return Cost{high_} << 10 | lowAndTo_ >> 6; }

 private:
  static_assert(kBlockCells * 255 * kExactLengths.diagonal < Cost{1} << 42);

  std::uint32_t high_;
  std::uint16_t lowAndTo_;
};
#pragma pack(pop)

/// Part of a way, traced from its end: some steps in one direction.
struct Run {
  std::uint8_t direction : 3;
  std::uint8_t moreSteps : 4;
  std::uint8_t isLast : 1;
};

/// Appends the runs from a reached cell back to the lane's source, which is another cell.
template <int kLanes, Flow kFlow>
void appendRuns(const Sweep<kLanes, kFlow>& sweep, const Floor& floor, BlockCell from, int lane,
                std::vector<Run>& runs) {
  const std::size_t first = runs.size();
  sweep.traceToSource(floor, from, lane, [&](Direction side) {
    if (runs.size() > first && runs.back().direction == side) {
      ++runs.back().moreSteps;
    } else {
      runs.push_back({static_cast<std::uint8_t>(side & 7U), 0, 0});
    }
  });
  if (runs.size() > first) runs.back().isLast = 1;
}

/// All the crossings of one block.
class Block {
 public:
  [[nodiscard]] std::span<const Crossing> from(int slot) const {
    return {crossings_.data() + crossingBounds_[slot], crossings_.data() + crossingBounds_[slot + 1]};
  }
  /// The way of a crossing that exists. Empty if there was no room for this block's ways.
  [[nodiscard]] std::span<const Run> wayBetween(int fromSlot, int toSlot) const;
  [[nodiscard]] std::int64_t bytes() const { return heapBytes(crossings_) + heapBytes(runs_); }

 private:
  friend class Surveyor;

  std::vector<Crossing> crossings_;
  /// Where each slot's begin, and where the last one's end.
  std::array<std::uint16_t, kRimCells + 1> crossingBounds_{};
  std::array<std::uint16_t, kRimCells + 1> runBounds_{};
  std::vector<Run> runs_;
};

/// Works out blocks.
class Surveyor {
 public:
  Surveyor(Diagonal rule, CostModel model) : floor_(rule, model) {}

  /// The block keeps its ways only if it then takes at most `bytes`.
  Work survey(const Maze& maze, Point origin, std::int64_t bytes, Block& block);

 private:
  /// As many as keep a sweep in the fastest cache.
  static constexpr int kLanes = 8;

  Floor floor_;
  Sweep<kLanes, Flow::Outwards> sweep_;
  std::vector<Crossing> crossings_;
  std::vector<Run> runs_;
};

}  // namespace starmaze::prepared

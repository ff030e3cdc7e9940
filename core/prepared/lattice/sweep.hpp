#pragma once

#include <array>
#include <cmath>
#include <span>

#include "prepared/budget.hpp"
#include "prepared/lattice/floor.hpp"

namespace starmaze::prepared {

enum class Flow : std::uint8_t { Outwards, Inwards };

/// The costs from a few cells to all others of a block, or from all to them, side by side in lanes.
/// It sweeps down and up until nothing changes, which in so small a square beats any queue.
template <int kLanes, Flow kFlow>
class Sweep {
 public:
  /// At most one source for each lane. A lane whose source is a wall means nothing.
  Work run(const Floor& floor, std::span<const BlockCell> sources) {
    for (Lanes& lanes : costs_) lanes.fill(Floor::kBarred);
    for (std::size_t lane = 0; lane < sources.size(); ++lane) costs_[sources[lane]][lane] = 0;
    sweep<1>(floor);
    int sweeps = 2;
    while (sweeps % 2 == 0 ? sweep<-1>(floor) : sweep<1>(floor)) ++sweeps;
    return sweeps * kBlockCells * kLanes / 4;
  }

  /// kNoPath if there is no way inside the block.
  [[nodiscard]] Cost costOf(BlockCell cell, int lane = 0) const {
    const double cost = costs_[cell][lane];
    return cost < Floor::kBarred ? static_cast<Cost>(std::ceil(cost)) : kNoPath;
  }
  /// Whether a rim cell is reached, and by no shortest way that touches the rim before it.
  [[nodiscard]] bool isDirect(BlockCell cell, int lane = 0) const {
    return std::ceil(costs_[cell][lane]) == costs_[cell][lane] + Floor::kRimDiscount &&
           costs_[cell][lane] < Floor::kBarred;
  }

  /// Calls `visit(direction)` for each step of a shortest way from a reached cell to the lane's source.
  /// It turns only where it must.
  template <class Visit>
  void traceToSource(const Floor& floor, BlockCell cell, int lane, Visit visit) const {
    for (Direction side = East; costs_[cell][lane] > 0; cell += blockStep(side)) {
      while (costs_[cell + blockStep(side)][lane] + costVia(floor, cell, side) != costs_[cell][lane]) {
        side = static_cast<Direction>((side + 1) % kDirections);
      }
      visit(side);
    }
  }

 private:
  using Lanes = std::array<double, kLanes>;

  /// Of the move between a cell and its neighbour on that side.
  static double costVia(const Floor& floor, BlockCell cell, Direction side) {
    if constexpr (kFlow == Flow::Outwards) return floor.costInto(cell, opposite(side));
    return floor.costInto(cell + blockStep(side), side);
  }

  /// In reading order or against it. Says whether any cost fell.
  template <int kStep>
  bool sweep(const Floor& floor) {
    constexpr auto kBehind = kStep > 0 ? std::array{NorthWest, North, NorthEast, West}
                                       : std::array{SouthEast, South, SouthWest, East};
    constexpr BlockCell kFirst = blockCellAt(kStep > 0 ? Point{0, 0} : Point{kPitch, kPitch});
    std::array<std::int64_t, kLanes> fell{};
    for (int row = 0; row <= kPitch; ++row) {
      for (int column = 0; column <= kPitch; ++column) {
        const BlockCell cell = kFirst + kStep * (row * kBlockStride + column);
        const Lanes before = costs_[cell];
        Lanes least = before;
        for (const Direction side : kBehind) {
          const double move = costVia(floor, cell, side);
          const Lanes& beside = costs_[cell + blockStep(side)];
          for (int lane = 0; lane < kLanes; ++lane) least[lane] = std::min(least[lane], beside[lane] + move);
        }
        for (int lane = 0; lane < kLanes; ++lane) fell[lane] |= least[lane] < before[lane] ? -1 : 0;
        costs_[cell] = least;
      }
    }
    return fell != std::array<std::int64_t, kLanes>{};
  }

  std::array<Lanes, kBlockCells> costs_{};
};

}  // namespace starmaze::prepared

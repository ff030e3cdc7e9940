#pragma once

#include "grid/estimate/destination.hpp"
#include "grid/rules/ruled_grid.hpp"

namespace starmaze {

/// Keeps an estimate from overestimating where a move costs less than its length, as a portal does. The
/// estimate becomes the least of the direct one and, for each such move, the distance to its entrance plus a
/// bound on the rest. That is as consistent as the direct one.
class Shortcuts {
 public:
  /// Beyond this many, moves that begin and end near each other count as one, between two areas.
  static constexpr int kMost = 64;

  /// The direct estimate is that of `goals`, times `scale`.
  Shortcuts(const RuledGrid& grid, const GoalCells& goals, Cost scale);

  [[nodiscard]] bool isEmpty() const { return ways_.empty(); }

  /// It is not empty. `between(a, b)` is the direct estimate's measure.
  [[nodiscard]] [[gnu::always_inline]] Cost lower(Point at, Cost direct, const auto& between) const {
    const unsigned x = static_cast<unsigned>(at.x) / kBlockSide;
    const unsigned y = static_cast<unsigned>(at.y) / kBlockSide;
    Block& block = blocks_[(x + 37 * y) % kBlocks];
    if (block.number != y * kMaxSide + x) [[unlikely]] {
      fill(block, x, y);
    }
    for (std::uint64_t rest = block.ways; rest != 0; rest &= rest - 1) {
      const Way& way = ways_[std::countr_zero(rest)];
      const Cost through = between(at, isBundled_ ? way.nearestTo(at) : way.corner()) + way.rest;
      direct = through < direct ? through : direct;
    }
    return direct;
  }

  [[nodiscard]] Cost between(Point a, Point b) const { return goals_->distance().between(a, b) * scale_; }

 private:
  static constexpr int kBlockSide = 16;
  static constexpr unsigned kBlocks = 512;

  struct Way {
    Area entrance;
    /// From there to a goal.
    Cost rest;

    [[nodiscard]] Point corner() const { return {entrance.left, entrance.top}; }
    [[nodiscard]] Point nearestTo(Point at) const {
      return {std::min(std::max(at.x, entrance.left), entrance.right),
              std::min(std::max(at.y, entrance.top), entrance.bottom)};
    }
  };

  /// The ways that may be the best somewhere in one square of the map, a bit each.
  struct Block {
    std::uint64_t ways = 0;
    unsigned number = UINT32_MAX;
  };

  void fill(Block& block, unsigned x, unsigned y) const;
  [[nodiscard]] Cost between(const Area& a, const Area& b) const;
  /// The least and the most that the direct estimate can be in an area.
  [[nodiscard]] std::pair<Cost, Cost> directRange(const Area& area) const;

  const GoalCells* goals_;
  Cost scale_;
  Area bounds_;
  std::vector<Way> ways_;
  /// Whether any entrance is more than a cell.
  bool isBundled_ = false;
  mutable std::vector<Block> blocks_;
};

}  // namespace starmaze

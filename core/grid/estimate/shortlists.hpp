#pragma once

#include <array>

#include "grid/estimate/distance.hpp"
#include "grid/estimate/goals.hpp"

namespace starmaze {

/// For any cell, a few goals among which is a nearest one, so that h takes no longer for thousands of goals.
///
/// A quadtree, grown only where it is asked. Each tile keeps those of its parent's goals that could be the
/// nearest somewhere in it.
class Shortlists {
 public:
  /// `goals` outlives it. `heuristic` is what "nearest" is measured by.
  Shortlists(const Goals& goals, Area bounds, Heuristic heuristic, CostModel model)
      : goals_(&goals),
        side_(std::max(bounds.width(), bounds.height())),
        linear_(heuristic, lengthsOf(model)),
        euclidean_(!isLinear(heuristic)) {
    if (goals.all().size() > kShort) recent_.resize(kRecent);
  }

  /// `at` is within the bounds.
  [[nodiscard]] [[gnu::always_inline]] std::span<const Point> of(Point at) const {
    if (goals_->all().size() <= kShort) return goals_->all();
    const unsigned x = static_cast<unsigned>(at.x) / kSmallestTile;
    const unsigned y = static_cast<unsigned>(at.y) / kSmallestTile;
    // An odd stride, so that the blocks along a frontier seldom share a place, whichever way it runs.
    Recent& recent = recent_[(x + 75 * y) % kRecent];
    const unsigned block = y * kMaxSide + x;
    if (recent.block != block) [[unlikely]] {
      recent = {block, descendTo(at)};
    }
    return recent.goals;
  }

 private:
  static constexpr std::size_t kShort = 2;
  static constexpr int kSmallestTile = 8;

  static constexpr unsigned kRecent = 2048;

  /// The answer for one square of the smallest size, which spares most cells the way down the tree.
  struct Recent {
    unsigned block = UINT32_MAX;
    std::span<const Point> goals;
  };

  struct Tile {
    std::vector<Point> goals;
    /// In tiles_; 0 until asked for.
    std::array<std::uint32_t, 4> quarters{};
  };

  [[nodiscard]] std::span<const Point> descendTo(Point at) const;
  [[nodiscard]] std::vector<Point> contenders(std::span<const Point> goals, Point origin, int side) const;

  const Goals* goals_;
  int side_;
  LinearDistance linear_;
  bool euclidean_;
  mutable std::vector<Tile> tiles_;
  mutable std::vector<Recent> recent_;
};

}  // namespace starmaze

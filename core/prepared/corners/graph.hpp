#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "grid/lengths.hpp"
#include "prepared/budget.hpp"

namespace starmaze::prepared {

/// A corner's number, in reading order.
using CornerId = std::int32_t;
inline constexpr CornerId kNoCorner = kMaxCells - 1;

/// No shortest path costs this much, so a cost can share a word with 16 other bits.
inline constexpr Cost kCostLimit = Cost{1} << 48;
static_assert(kMaxCells * kTextbookLengths.straight < kCostLimit);

/// A Point in half the room.
struct Spot {
  std::int16_t x;
  std::int16_t y;

  explicit Spot(Point at) : x(static_cast<std::int16_t>(at.x)), y(static_cast<std::int16_t>(at.y)) {}
  operator Point() const { return {x, y}; }
};

/// The cost of a way across open floor.
class Metric {
 public:
  Metric(Diagonal rule, CostModel model)
      : straight_(lengthsOf(model).straight),
        slant_(rule == Diagonal::Never ? straight_ : lengthsOf(model).diagonal - straight_) {}

  [[nodiscard]] Cost between(Point a, Point b) const {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    return std::max(dx, dy) * straight_ + std::min(dx, dy) * slant_;
  }

 private:
  Cost straight_;
  /// What it adds to a straight move to change both axes.
  Cost slant_;
};

// Links are most of the memory, so each is packed into 12 bytes: 48 bits of cost, and 24 for each node.
#pragma pack(push, 4)
/// A way to another node: across open floor, or a shortcut for the two links that meet at `via`.
class Link {
 public:
  Link(CornerId to, Cost cost, CornerId via = kNoCorner)
      : costAndVia_(static_cast<std::uint64_t>(cost) << 16 | static_cast<std::uint64_t>(via >> 8)),
        toAndVia_(static_cast<std::uint32_t>(to) << 8 | static_cast<std::uint32_t>(via & 0xFF)) {}

  [[nodiscard]] CornerId to() const { return static_cast<CornerId>(toAndVia_ >> 8); }
  [[nodiscard]] Cost cost() const { return static_cast<Cost>(costAndVia_ >> 16); }
  [[nodiscard]] CornerId via() const {
    return static_cast<CornerId>((costAndVia_ & 0xFFFF) << 8 | (toAndVia_ & 0xFF));
  }

 private:
  std::uint64_t costAndVia_;
  std::uint32_t toAndVia_;
};
#pragma pack(pop)

struct CornerNode {
  /// At first to all its neighbours; once it is contracted, only to those above it.
  std::vector<Link> links;
  Spot at;
  /// Its place in the hierarchy, from 0 at the top.
  std::int32_t rank = 0;
};

inline const Link& linkBetween(const CornerNode& lower, CornerId higher) {
  return *std::ranges::find(lower.links, higher, &Link::to);
}

using CornerGraph = std::vector<CornerNode>;

}  // namespace starmaze::prepared

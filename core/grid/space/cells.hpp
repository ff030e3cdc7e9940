#pragma once

#include <span>
#include <vector>

#include "engine/node_table.hpp"
#include "grid/grid.hpp"

namespace starmaze {

/// A cell's node holds x and y, so that no search has to divide.
constexpr NodeId nodeAt(Point at) { return NodeId{static_cast<std::uint32_t>(at.y * 0x1'0000 + at.x)}; }
/// The node at the sum of the two points.
constexpr NodeId shifted(NodeId node, NodeId offset) {
  return NodeId{static_cast<std::uint32_t>(node) + static_cast<std::uint32_t>(offset)};
}
/// The bits that x and y leave free. Where turns cost something, they hold a heading.
inline constexpr std::uint32_t kHeadingBits = 0xC000'C000;

constexpr NodeId withoutHeading(NodeId node) {
  return NodeId{static_cast<std::uint32_t>(node) & ~kHeadingBits};
}

/// The node has none yet, and the heading is below 16.
constexpr NodeId withHeading(NodeId node, std::uint32_t heading) {
  return NodeId{static_cast<std::uint32_t>(node) | ((heading << 14U | heading << 28U) & kHeadingBits)};
}

constexpr int headingOf(NodeId node) {
  const auto bits = static_cast<std::uint32_t>(node);
  return static_cast<int>((bits >> 14U & 3U) | (bits >> 28U & 12U));
}

constexpr Point cellOf(NodeId node) {
  const auto bits = static_cast<std::uint32_t>(node);
  return {static_cast<int>(bits & 0x3FFFU), static_cast<int>(bits >> 16U & 0x3FFFU)};
}

std::vector<Point> cellsOf(std::span<const NodeId> nodes);
std::vector<NodeId> nodesAt(std::span<const Point> cells);

/// Every move on a grid costs something, so only the cells that a search starts from have no g.
inline bool isSource(const Taken& cell) { return cell.g == 0; }

inline constexpr int kBandRows = 16;

/// The margins let a search read all eight neighbours of an edge cell without looking first.
inline Room roomFor(const Grid& grid, bool keepsParents) {
  return {((grid.height() + kBandRows - 1) & -kBandRows) * grid.width(), grid.width() + 1, keepsParents};
}

/// The cells of a search that steps. They are kept by CellIndex, where neighbours are a fixed offset away,
/// and the direction of arrival leads back to the parent.
class SteppedCells {
 public:
  static constexpr bool kKeepsParents = false;

  explicit SteppedCells(const Grid& grid) : grid_(&grid), width_(grid.width()) {}

  [[nodiscard]] [[gnu::always_inline]] Slot slotOf(NodeId node) const {
    const Point at = cellOf(node);
    return at.y * width_ + at.x;
  }
  [[gnu::always_inline]] static NodeId parentOf(NodeId node, Record known) {
    return known.g() == 0 ? node : nodeAt(cellOf(node) - kSteps[known.arrival()]);
  }

 protected:
  const Grid* grid_;
  int width_;
};

/// The cells of a search that leaps. They are kept in bands of rows, column by column, so that a page of
/// memory holds a patch of the map and not a sliver of one row.
class LeptCells {
 public:
  static constexpr bool kKeepsParents = true;

  explicit LeptCells(const Grid& grid) : grid_(&grid), width_(grid.width()) {}

  [[gnu::always_inline]] static Slot slotAt(Point at, int width) {
    return (at.y & -kBandRows) * width + at.x * kBandRows + (at.y & (kBandRows - 1));
  }
  [[nodiscard]] [[gnu::always_inline]] Slot slotOf(NodeId node) const { return slotAt(cellOf(node), width_); }

 protected:
  /// A leap's direction matters only to jump point search.
  [[nodiscard]] [[gnu::always_inline]] Move leap(NodeId from, Point to, Cost cost,
                                                 Direction direction = East) const {
    return {from, nodeAt(to), slotAt(to, width_), cost, direction};
  }

  const Grid* grid_;
  int width_;
};

}  // namespace starmaze

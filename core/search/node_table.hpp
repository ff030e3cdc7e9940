#pragma once

#include <algorithm>
#include <vector>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "map/grid.hpp"
#include "search/cost.hpp"

namespace starmaze {

/// What a search knows about one cell.
class Node {
 public:
  static constexpr unsigned kFlagBits = 4;
  static constexpr std::uint64_t kClosed = 8;

  explicit Node(std::uint64_t bits) : bits_(bits) {}

  /// At least kNoPath for an unseen cell.
  [[nodiscard]] Cost g() const { return static_cast<Cost>(bits_ >> kFlagBits); }
  [[nodiscard]] bool isSeen() const { return g() < kNoPath; }
  [[nodiscard]] bool isClosed() const { return (bits_ & (kUnseen | kClosed)) == kClosed; }
  /// The direction of the move that reached the cell.
  [[nodiscard]] Direction arrival() const { return static_cast<Direction>(bits_ & 7U); }

 private:
  static constexpr std::uint64_t kUnseen = std::uint64_t{1} << 63U;

  std::uint64_t bits_;
};

/// A search that steps keeps its nodes by CellIndex, where neighbours are a fixed offset away. One that
/// leaps keeps them in bands of rows, column by column, so that a page of memory holds a patch of the map
/// and not a sliver of one row.
inline constexpr int kBandRows = 16;

constexpr CellIndex bandedSlot(Point at, int width) {
  return (at.y & -kBandRows) * width + at.x * kBandRows + (at.y & (kBandRows - 1));
}
inline int slotCount(const Grid& grid) {
  return ((grid.height() + kBandRows - 1) & -kBandRows) * grid.width();
}

/// A Node for every cell, in eight bytes, forgotten all at once in constant time.
///
/// Each search stores its records on top of a floor that lies above every earlier record. Subtracting
/// the floor from a leftover wraps round to a huge number, so it reads as a cell with an infinite g.
class NodeTable {
 public:
  /// Forgets every cell. Allocates on first use only.
  void reset(const Grid& grid) {
    // The margins let a search read all eight neighbours of an edge cell without looking first.
    const int margin = grid.width() + 1;
    if (storage_.empty()) storage_.resize(slotCount(grid) + 2 * margin);
    records_ = &storage_[margin];
    floor_ = ((highest_ >> Node::kFlagBits) + 1) << Node::kFlagBits;
    if (floor_ > kHighestFloor) [[unlikely]] {
      std::ranges::fill(storage_, 0);
      floor_ = 1U << Node::kFlagBits;
    }
    highest_ = floor_;
  }

  [[nodiscard]] Node operator[](CellIndex cell) const { return Node(records_[cell] - floor_); }

  /// The neighbours of a cell whose g is above `straight`, or for the diagonal ones above `diagonal`.
  /// Eight comparisons at once are much quicker than eight branches that the processor cannot predict.
  [[nodiscard]] Directions costlierNeighbours(CellIndex cell, int width, Cost straight, Cost diagonal) const {
    const auto neighbour = [&](Direction way) { return cell + kSteps[way].y * width + kSteps[way].x; };
#ifdef __wasm_simd128__
    // Wasm compares 64-bit lanes as signed numbers only, so both sides are shifted by half their range.
    constexpr std::uint64_t kHalf = std::uint64_t{1} << 63U;
    const v128_t floor = wasm_u64x2_splat(floor_ + kHalf);
    const auto limit = [](Cost g) { return wasm_u64x2_splat((((g + 1) << Node::kFlagBits) - 1) + kHalf); };
    const auto pair = [&](Direction a, Direction b, v128_t most) {
      const v128_t records = wasm_u64x2_make(records_[neighbour(a)], records_[neighbour(b)]);
      return wasm_i64x2_gt(wasm_i64x2_sub(records, floor), most);
    };
    const auto four = [&](Direction a, Direction b, Direction c, Direction d, Cost g) {
      return wasm_i32x4_shuffle(pair(a, b, limit(g)), pair(c, d, limit(g)), 0, 2, 4, 6);
    };
    return wasm_i16x8_bitmask(
        wasm_i16x8_narrow_i32x4(four(East, South, West, North, straight),
                                four(SouthEast, SouthWest, NorthWest, NorthEast, diagonal)));
#else
    const auto test = [&](Direction way) {
      return static_cast<unsigned>((*this)[neighbour(way)].g() > (isDiagonal(way) ? diagonal : straight))
             << way;
    };
    return test(East) | test(South) | test(West) | test(North) | test(SouthEast) | test(SouthWest) |
           test(NorthWest) | test(NorthEast);
#endif
  }

  /// `g` is below kNoPath.
  void open(CellIndex cell, Cost g, Direction arrival = East) {
    const std::uint64_t record = floor_ + (static_cast<std::uint64_t>(g) << Node::kFlagBits) + arrival;
    records_[cell] = record;
    highest_ = std::max(highest_, record);
  }
  void close(CellIndex cell) { records_[cell] |= Node::kClosed; }
  void forget(CellIndex cell) { records_[cell] = 0; }

 private:
  /// Reached after searches whose path costs add up to about 18 billion.
  static constexpr std::uint64_t kHighestFloor = std::uint64_t{1} << 62U;

  std::vector<std::uint64_t> storage_;
  std::uint64_t* records_ = nullptr;
  std::uint64_t floor_ = 0;
  std::uint64_t highest_ = 0;
};

}  // namespace starmaze

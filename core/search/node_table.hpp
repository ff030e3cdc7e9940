#pragma once

#include <algorithm>
#include <array>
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

/// A NodeTable to read from, small enough for a loop to keep in registers.
class NodeReader {
 public:
  NodeReader(const std::uint64_t* records, std::uint64_t floor) : records_(records), floor_(floor) {}

  [[nodiscard]] Node operator[](CellIndex cell) const { return Node(records_[cell] - floor_); }

  /// The neighbours whose g is above `g` plus a move's length; closed ones may be left out. With `prices`, by
  /// CellIndex, the length is multiplied by the neighbour's, and the cell is in neither the first two rows
  /// nor the last two. Eight comparisons at once are much quicker than eight branches that the processor
  /// cannot predict.
  [[nodiscard]] [[gnu::always_inline]] Directions costlierNeighbours(
      CellIndex cell, int width, Cost g, const Lengths& lengths, const std::uint8_t* prices = nullptr) const {
    const auto neighbour = [&](Direction way) { return cell + kSteps[way].y * width + kSteps[way].x; };
#ifdef __wasm_simd128__
    // Two directions to a vector, in their usual order.
    const v128_t straight = wasm_u64x2_splat(lengths.straight << Node::kFlagBits);
    const v128_t diagonal = wasm_u64x2_splat(lengths.diagonal << Node::kFlagBits);
    std::array moves{straight, straight, diagonal, diagonal};
    if (prices != nullptr) {
      v128_t rows = wasm_v128_load32_zero(prices + neighbour(NorthWest));
      rows = wasm_v128_load32_lane(prices + neighbour(West), rows, 1);
      rows = wasm_v128_load32_lane(prices + neighbour(SouthWest), rows, 2);
      const v128_t sides = wasm_i8x16_swizzle(rows, wasm_i32x4_const(-256 + 6, -256 + 9, -256 + 4, -256 + 1));
      const v128_t corners =
          wasm_i8x16_swizzle(rows, wasm_i32x4_const(-256 + 10, -256 + 8, -256 + 0, -256 + 2));
      const v128_t perSide = wasm_i32x4_shuffle(straight, straight, 0, 0, 0, 0);
      const v128_t perCorner = wasm_i32x4_shuffle(diagonal, diagonal, 0, 0, 0, 0);
      moves = {wasm_u64x2_extmul_low_u32x4(sides, perSide), wasm_u64x2_extmul_high_u32x4(sides, perSide),
               wasm_u64x2_extmul_low_u32x4(corners, perCorner),
               wasm_u64x2_extmul_high_u32x4(corners, perCorner)};
    }
    // A record is costlier if it is below the floor or above the floor plus the offer. All are below 2^63.
    const v128_t floor = wasm_u64x2_splat(floor_);
    const v128_t most = wasm_u64x2_splat(floor_ + ((g + 1) << Node::kFlagBits) - 1);
    const auto pair = [&](Direction a, Direction b) {
      const v128_t records = wasm_u64x2_make(records_[neighbour(a)], records_[neighbour(b)]);
      const v128_t dearer = wasm_i64x2_sub(wasm_i64x2_add(most, moves[a / 2]), records);
      const v128_t closed = wasm_i64x2_shl(records, 64 - Node::kFlagBits);
      return wasm_v128_or(wasm_i64x2_sub(records, floor), wasm_v128_andnot(dearer, closed));
    };
    // The answers are in the signs.
    return wasm_i16x8_bitmask(wasm_i16x8_narrow_i32x4(
        wasm_i32x4_shuffle(pair(East, South), pair(West, North), 1, 3, 5, 7),
        wasm_i32x4_shuffle(pair(SouthEast, SouthWest), pair(NorthWest, NorthEast), 1, 3, 5, 7)));
#else
    const auto test = [&](Direction way) {
      const Cost move = lengths.of(way) * (prices != nullptr ? prices[neighbour(way)] : 1);
      return static_cast<unsigned>((*this)[neighbour(way)].g() > g + move) << way;
    };
    return test(East) | test(South) | test(West) | test(North) | test(SouthEast) | test(SouthWest) |
           test(NorthWest) | test(NorthEast);
#endif
  }

 private:
  const std::uint64_t* records_;
  std::uint64_t floor_;
};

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

  /// It holds until the next reset.
  [[nodiscard]] NodeReader reader() const { return {records_, floor_}; }
  [[nodiscard]] Node operator[](CellIndex cell) const { return reader()[cell]; }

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

#pragma once

#include <array>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "engine/node_table.hpp"
#include "grid/grid.hpp"
#include "grid/lengths.hpp"

namespace starmaze {

/// The neighbours whose g is above `g` plus a move's length; closed ones may be left out. With `prices`, by
/// CellIndex, the length is multiplied by the neighbour's, and the cell is in neither the first two rows
/// nor the last two. Eight comparisons at once are much quicker than eight branches that the processor
/// cannot predict.
[[nodiscard]] [[gnu::always_inline]] inline Directions costlierNeighbours(
    NodeReader known, CellIndex cell, int width, Cost g, const Lengths& lengths,
    const std::uint8_t* prices = nullptr) {
  const auto neighbour = [&](Direction way) { return cell + kSteps[way].y * width + kSteps[way].x; };
#ifdef __wasm_simd128__
  // Two directions to a vector, in their usual order.
  const v128_t straight = wasm_u64x2_splat(lengths.straight << Record::kFlagBits);
  const v128_t diagonal = wasm_u64x2_splat(lengths.diagonal << Record::kFlagBits);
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
  const v128_t floor = wasm_u64x2_splat(known.floor());
  const v128_t most = wasm_u64x2_splat(known.floor() + ((g + 1) << Record::kFlagBits) - 1);
  const auto pair = [&](Direction a, Direction b) {
    const v128_t records = wasm_u64x2_make(known.raw()[neighbour(a)], known.raw()[neighbour(b)]);
    const v128_t dearer = wasm_i64x2_sub(wasm_i64x2_add(most, moves[a / 2]), records);
    const v128_t closed = wasm_i64x2_shl(records, 64 - Record::kFlagBits);
    return wasm_v128_or(wasm_i64x2_sub(records, floor), wasm_v128_andnot(dearer, closed));
  };
  // The answers are in the signs.
  return wasm_i16x8_bitmask(wasm_i16x8_narrow_i32x4(
      wasm_i32x4_shuffle(pair(East, South), pair(West, North), 1, 3, 5, 7),
      wasm_i32x4_shuffle(pair(SouthEast, SouthWest), pair(NorthWest, NorthEast), 1, 3, 5, 7)));
#else
  const auto test = [&](Direction way) {
    const Cost move = lengths.of(way) * (prices != nullptr ? prices[neighbour(way)] : 1);
    return static_cast<unsigned>(known[neighbour(way)].g() > g + move) << way;
  };
  return test(East) | test(South) | test(West) | test(North) | test(SouthEast) | test(SouthWest) |
         test(NorthWest) | test(NorthEast);
#endif
}

}  // namespace starmaze

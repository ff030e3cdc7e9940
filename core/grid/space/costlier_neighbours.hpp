#pragma once

#include <array>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "engine/node_table.hpp"
#include "grid/grid.hpp"
#include "grid/lengths.hpp"

// The neighbours of a cell whose g is above `g` plus the cost of the move there; closed ones may be left out.
// Eight comparisons at once are much quicker than eight branches that the processor cannot predict.

namespace starmaze {

constexpr CellIndex neighbourOf(CellIndex cell, int width, Direction way) {
  return cell + kSteps[way].y * width + kSteps[way].x;
}

#ifdef __wasm_simd128__

/// Two directions to a vector, in their usual order, and shifted as records are.
using MoveCosts = std::array<v128_t, 4>;

/// `sides` and `corners` hold four prices each.
[[gnu::always_inline]] inline MoveCosts moveCosts(const Lengths& lengths, v128_t sides, v128_t corners) {
  const v128_t perSide = wasm_u32x4_splat(lengths.straight << Record::kFlagBits);
  const v128_t perCorner = wasm_u32x4_splat(lengths.diagonal << Record::kFlagBits);
  return {wasm_u64x2_extmul_low_u32x4(sides, perSide), wasm_u64x2_extmul_high_u32x4(sides, perSide),
          wasm_u64x2_extmul_low_u32x4(corners, perCorner), wasm_u64x2_extmul_high_u32x4(corners, perCorner)};
}

[[gnu::always_inline]] inline Directions costlierBy(NodeReader known, CellIndex cell, int width, Cost g,
                                                    const MoveCosts& moves) {
  // A record is costlier if it is below the floor or above the floor plus the offer. All are below 2^63.
  const v128_t floor = wasm_u64x2_splat(known.floor());
  const v128_t most = wasm_u64x2_splat(known.floor() + ((g + 1) << Record::kFlagBits) - 1);
  const auto pair = [&](Direction a, Direction b) {
    const v128_t records =
        wasm_u64x2_make(known.raw()[neighbourOf(cell, width, a)], known.raw()[neighbourOf(cell, width, b)]);
    const v128_t dearer = wasm_i64x2_sub(wasm_i64x2_add(most, moves[a / 2]), records);
    const v128_t closed = wasm_i64x2_shl(records, 64 - Record::kFlagBits);
    return wasm_v128_or(wasm_i64x2_sub(records, floor), wasm_v128_andnot(dearer, closed));
  };
  // The answers are in the signs.
  return wasm_i16x8_bitmask(wasm_i16x8_narrow_i32x4(
      wasm_i32x4_shuffle(pair(East, South), pair(West, North), 1, 3, 5, 7),
      wasm_i32x4_shuffle(pair(SouthEast, SouthWest), pair(NorthWest, NorthEast), 1, 3, 5, 7)));
}

#endif

/// A move costs its length times `priceOf(neighbour)`.
[[nodiscard]] [[gnu::always_inline]] inline Directions costlierAtPrices(NodeReader known, CellIndex cell,
                                                                        int width, Cost g,
                                                                        const Lengths& lengths,
                                                                        const auto& priceOf) {
  const auto price = [&](Direction way) -> std::uint32_t { return priceOf(neighbourOf(cell, width, way)); };
#ifdef __wasm_simd128__
  const v128_t sides = wasm_u32x4_make(price(East), price(South), price(West), price(North));
  const v128_t corners =
      wasm_u32x4_make(price(SouthEast), price(SouthWest), price(NorthWest), price(NorthEast));
  return costlierBy(known, cell, width, g, moveCosts(lengths, sides, corners));
#else
  const auto test = [&](Direction way) {
    const Cost offer = g + lengths.of(way) * price(way);
    return static_cast<unsigned>(known[neighbourOf(cell, width, way)].g() > offer) << way;
  };
  return test(East) | test(South) | test(West) | test(North) | test(SouthEast) | test(SouthWest) |
         test(NorthWest) | test(NorthEast);
#endif
}

/// A move costs its length. With `prices`, by CellIndex, that is multiplied by the neighbour's, and the cell
/// is in neither the first two rows nor the last two.
[[nodiscard]] [[gnu::always_inline]] inline Directions costlierNeighbours(
    NodeReader known, CellIndex cell, int width, Cost g, const Lengths& lengths,
    const std::uint8_t* prices = nullptr) {
#ifdef __wasm_simd128__
  const v128_t straight = wasm_u64x2_splat(lengths.straight << Record::kFlagBits);
  const v128_t diagonal = wasm_u64x2_splat(lengths.diagonal << Record::kFlagBits);
  MoveCosts moves{straight, straight, diagonal, diagonal};
  if (prices != nullptr) {
    v128_t rows = wasm_v128_load32_zero(prices + neighbourOf(cell, width, NorthWest));
    rows = wasm_v128_load32_lane(prices + neighbourOf(cell, width, West), rows, 1);
    rows = wasm_v128_load32_lane(prices + neighbourOf(cell, width, SouthWest), rows, 2);
    moves =
        moveCosts(lengths, wasm_i8x16_swizzle(rows, wasm_i32x4_const(-256 + 6, -256 + 9, -256 + 4, -256 + 1)),
                  wasm_i8x16_swizzle(rows, wasm_i32x4_const(-256 + 10, -256 + 8, -256 + 0, -256 + 2)));
  }
  return costlierBy(known, cell, width, g, moves);
#else
  return costlierAtPrices(known, cell, width, g, lengths,
                          [=](CellIndex neighbour) { return prices != nullptr ? prices[neighbour] : 1; });
#endif
}

}  // namespace starmaze

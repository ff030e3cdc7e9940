#pragma once

#include <cstdint>

#include "engine/node.hpp"
#include "grid/options.hpp"

namespace starmaze {

struct Lengths {
  Cost straight;
  Cost diagonal;
  /// What users see as 1.
  Cost unit;

  [[nodiscard]] constexpr Cost of(Direction direction) const {
    return isDiagonal(direction) ? diagonal : straight;
  }
  [[nodiscard]] constexpr Lengths times(int factor) const {
    return {straight * factor, diagonal * factor, unit};
  }
  [[nodiscard]] constexpr double shown(Cost cost) const {
    return static_cast<double>(cost) / static_cast<double>(unit);
  }
};

/// The ratio is √2 to 15 digits, and a hair above it, so that the Euclidean estimate stays below.
inline constexpr Lengths kExactLengths{15'994'428, 22'619'537, 15'994'428};
/// Scaled to the same size, so that one open list suits both.
inline constexpr Lengths kTextbookLengths{16'000'000, 22'400'000, 1'600'000};
inline constexpr Lengths kMoveLengths{kExactLengths.straight, kExactLengths.straight, kExactLengths.unit};

static_assert(kExactLengths.diagonal * kExactLengths.diagonal ==
              2 * kExactLengths.straight * kExactLengths.straight + 1);
static_assert(kMaxCells * 255 * kExactLengths.diagonal < kNoPath / 2);

/// The sum of the prices of the diagonal moves in a cost under exact lengths, while that is below 15 million.
/// The diagonal's length squared is 1 modulo the straight one, so multiplying by it counts them.
constexpr Cost diagonalsIn(Cost cost) {
  return cost % kExactLengths.straight * kExactLengths.diagonal % kExactLengths.straight;
}

constexpr Lengths lengthsOf(CostModel model) {
  if (model == CostModel::Moves) return kMoveLengths;
  return model == CostModel::Exact ? kExactLengths : kTextbookLengths;
}

}  // namespace starmaze

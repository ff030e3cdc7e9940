#pragma once

#include <algorithm>

#include "grid/lengths.hpp"

namespace starmaze {

/// Keeps costs in 31 bits, such that the difference of two is never more than the moves between their cells.
/// Where it can, it loses nothing: an estimate that is a hair low breaks the ties that keep A* narrow.
class CostPacking {
 public:
  CostPacking() = default;
  /// For costs up to about `dearest`. A much greater one is cut short, which only weakens a bound.
  CostPacking(Cost dearest, const Rules& rules) {
    const Cost finest = dearest / (kMost / 3 * 2) + 1;
    const bool hasRoots = rules.costModel == CostModel::Exact && rules.diagonal != Diagonal::Never;
    const Cost unit = lengthsOf(rules.costModel).unit;
    if (!hasRoots && finest <= unit) {
      grain_ = worth_ = unit;
    } else if (finest > unit / kStraight) {
      // Rounding can add a grain to any move, so a grain is worth a little less than it is.
      grain_ = finest;
      worth_ = grain_ * kExactLengths.straight / (kExactLengths.straight + grain_);
    }
  }

  [[nodiscard]] std::int32_t pack(Cost cost) const {
    if (grain_ != 0) return static_cast<std::int32_t>(std::min(cost / grain_, kMost));
    cost = std::min(cost, kMost / kStraight * kExactLengths.straight);
    const Cost diagonals = diagonalsIn(cost);
    const Cost straights = (cost - diagonals * kExactLengths.diagonal) / kExactLengths.straight;
    return static_cast<std::int32_t>(straights * kStraight + diagonals * kDiagonal);
  }

  /// Of the difference between two packed costs.
  [[nodiscard]] [[gnu::always_inline]] Cost unpack(std::uint32_t difference) const {
    if (grain_ != 0) return difference * worth_;
    // As diagonalsIn counts them, but as a share of kStraight that can be negative, and without dividing.
    constexpr std::uint64_t kShareOfOne = UINT64_MAX / kStraight * (kDiagonal - kStraight);
    const Cost diagonals = static_cast<Cost>(difference * kShareOfOne) >> (64 - kFractionBits);
    const Cost excess =
        difference * kExcessOfOne + diagonals * kExcessOfDiagonals + (Cost{1} << (kFractionBits - 1));
    return difference * kScale - (excess >> kFractionBits);
  }

 private:
  static constexpr Cost kMost = INT32_MAX;
  /// Like the exact lengths, but small. Sums that fit are in the same order under both.
  static constexpr std::uint32_t kStraight = 80'782;
  static constexpr std::uint32_t kDiagonal = 114'243;
  /// The exact lengths are a little under this many times the small ones. By how much depends on the whole
  /// sum, and very slightly on its diagonals.
  static constexpr Cost kScale = kExactLengths.straight / kStraight + 1;
  static constexpr int kFractionBits = 36;
  static constexpr Cost kExcessOfOne =
      ((kScale * kStraight - kExactLengths.straight) << kFractionBits) / kStraight;
  static constexpr Cost kExcessOfDiagonals =
      kDiagonal * kExactLengths.straight - kStraight * kExactLengths.diagonal;

  /// What a packed 1 stands for, and what it adds to an estimate. 0 if the small lengths are in use.
  Cost grain_ = 0;
  Cost worth_ = 0;
};

}  // namespace starmaze

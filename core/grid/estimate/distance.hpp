#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "grid/lengths.hpp"

namespace starmaze {

/// The others grow with the straight-line distance.
constexpr bool isLinear(Heuristic heuristic) {
  return heuristic != Heuristic::Euclidean && heuristic != Heuristic::Squared;
}

/// A linear heuristic: a price for each cell of the longer offset and of the shorter.
class LinearDistance {
 public:
  LinearDistance(Heuristic heuristic, Lengths lengths)
      : perLonger_(heuristic == Heuristic::Zero ? 0 : lengths.straight) {
    if (heuristic == Heuristic::Manhattan) perShorter_ = lengths.straight;
    if (heuristic == Heuristic::Octile) perShorter_ = lengths.diagonal - lengths.straight;
  }

  [[nodiscard]] LinearDistance times(Cost factor) const {
    LinearDistance scaled = *this;
    scaled.perLonger_ *= factor;
    scaled.perShorter_ *= factor;
    return scaled;
  }

  [[nodiscard]] Cost between(Point a, Point b) const {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    return over(std::max(dx, dy), std::min(dx, dy));
  }
  [[nodiscard]] Cost over(int longer, int shorter) const {
    return perLonger_ * longer + perShorter_ * shorter;
  }

  /// A linear function of `offset` that is never above its length, and equals it in the octant of `touching`.
  [[nodiscard]] Cost tangent(Point touching, Point offset) const {
    const int dx = touching.x < 0 ? -offset.x : offset.x;
    const int dy = touching.y < 0 ? -offset.y : offset.y;
    const bool isWide = std::abs(touching.x) >= std::abs(touching.y);
    return perLonger_ * (isWide ? dx : dy) + perShorter_ * (isWide ? dy : dx);
  }

 private:
  Cost perLonger_;
  Cost perShorter_ = 0;
};

/// The cost of a shortest path on open floor that has one price.
inline LinearDistance openFloorDistance(const Options& options, int price) {
  return {options.diagonal == Diagonal::Never ? Heuristic::Manhattan : Heuristic::Octile,
          lengthsOf(options.costModel).times(price)};
}

inline int squaredDistance(Point a, Point b) {
  const Point offset = a - b;
  return offset.x * offset.x + offset.y * offset.y;
}

/// Any heuristic.
class Distance {
 public:
  Distance(Heuristic heuristic, const Options& options);

  [[nodiscard]] [[gnu::always_inline]] Cost between(Point a, Point b) const {
    return isLinear(heuristic_) ? linear_.between(a, b) : curved(a - b);
  }

  [[nodiscard]] const LinearDistance& linear() const { return linear_; }
  /// The most that rounding down takes off a distance.
  [[nodiscard]] Cost rounding() const { return heuristic_ == Heuristic::Euclidean ? grain_ : 0; }

 private:
  [[nodiscard]] [[gnu::always_inline]] Cost curved(Point offset) const {
    const int squared = squaredDistance(offset, {});
    if (heuristic_ == Heuristic::Squared) return squared * grainsPerCell_ * grain_;
    // Rounding down would put a multiple of √2 one below as many diagonal moves, and so break true ties.
    const int diagonals = keepsEveryTie_ ? static_cast<int>(std::sqrt(squared / 2.0)) : std::abs(offset.x);
    if (grain_ == 1 && 2 * diagonals * diagonals == squared) return diagonals * kExactLengths.diagonal;
    return static_cast<Cost>(std::sqrt(squared) * static_cast<double>(grainsPerCell_)) * grain_;
  }

  LinearDistance linear_;
  Heuristic heuristic_;
  /// A Euclidean distance is rounded down to a whole number of these.
  Cost grain_;
  Cost grainsPerCell_;
  /// Whether an offset of (1, 7) is exactly as long as one of (5, 5). It is a hair shorter under the
  /// settings that saved links were made with, and their steps must stay as they are.
  bool keepsEveryTie_;
};

}  // namespace starmaze

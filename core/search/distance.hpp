#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "search/cost.hpp"

namespace starmaze {

/// Every heuristic but the Euclidean: a price for each cell of the longer offset and of the shorter.
class LinearDistance {
 public:
  LinearDistance(Heuristic heuristic, Lengths lengths)
      : perLonger_(heuristic == Heuristic::Zero ? 0 : lengths.straight) {
    if (heuristic == Heuristic::Manhattan) perShorter_ = lengths.straight;
    if (heuristic == Heuristic::Octile) perShorter_ = lengths.diagonal - lengths.straight;
  }

  [[nodiscard]] Cost between(Point a, Point b) const {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    return perLonger_ * std::max(dx, dy) + perShorter_ * std::min(dx, dy);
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
  const Lengths lengths = lengthsOf(options.costModel);
  return {options.diagonal == Diagonal::Never ? Heuristic::Manhattan : Heuristic::Octile,
          {lengths.straight * price, lengths.diagonal * price, lengths.unit}};
}

inline int squaredDistance(Point a, Point b) {
  const Point offset = a - b;
  return offset.x * offset.x + offset.y * offset.y;
}

/// Any heuristic.
class Distance {
 public:
  Distance(Heuristic heuristic, CostModel model)
      : linear_(heuristic, lengthsOf(model)), euclidean_(heuristic == Heuristic::Euclidean) {
    if (euclidean_ && model == CostModel::Textbook) grain_ = kTextbookLengths.unit;
    const Cost grains = lengthsOf(model).straight / grain_;
    grainsPerCell_ = static_cast<double>(grains);
  }

  [[nodiscard]] Cost between(Point a, Point b) const {
    if (!euclidean_) return linear_.between(a, b);
    // Rounding down would put a pure diagonal one below the moves along it, and so break true ties.
    if (grain_ == 1 && std::abs(a.x - b.x) == std::abs(a.y - b.y)) {
      return std::abs(a.x - b.x) * kExactLengths.diagonal;
    }
    return static_cast<Cost>(std::sqrt(squaredDistance(a, b)) * grainsPerCell_) * grain_;
  }

  /// The most that rounding down takes off a distance.
  [[nodiscard]] Cost rounding() const { return euclidean_ ? grain_ : 0; }

 private:
  LinearDistance linear_;
  bool euclidean_;
  Cost grain_ = 1;
  double grainsPerCell_;
};

}  // namespace starmaze

#pragma once

#include <array>
#include <cmath>

namespace starmaze {

/// The most that a price, a move or a turn may cost.
inline constexpr double kDearest = 1e6;

/// A search counts in wholes, tenths, hundredths or thousandths, whichever its costs need, so that it stays
/// in whole numbers and 0.1 + 0.2 ties with 0.3.
inline constexpr std::array kParts{1, 10, 100, 1000};
/// The decimals of a cost that no number of thousandths makes.
inline constexpr int kEndless = kParts.size();

inline bool isAmount(double cost) { return cost >= 0 && cost <= kDearest; }

inline int decimalsOf(double cost) {
  int decimals = 0;
  while (decimals < kEndless && std::rint(cost * kParts[decimals]) / kParts[decimals] != cost) ++decimals;
  return decimals;
}

}  // namespace starmaze

#pragma once

#include "grid/map.hpp"
#include "grid/options.hpp"
#include "grid/unit_map.hpp"

namespace starmaze {

/// No way is followed beyond this, so that no sum overflows: about 9 billion, counted in a tariff's parts.
inline constexpr Cost kLongestWay = kNoPath / 2;

/// What things cost in one query, as whole numbers.
class Tariff {
 public:
  Tariff(const Map& map, const Rules& rules, double turnCost);

  /// By a cell's value, and in parts; 0 for a wall.
  [[nodiscard]] const std::array<std::uint32_t, 256>& prices() const { return prices_; }
  /// The values by their prices, with walls last: the order in which a large unit minds them.
  [[nodiscard]] ValueOrder order() const;
  /// Of the free cells on the map.
  [[nodiscard]] Cost cheapest() const { return cheapest_; }
  [[nodiscard]] Cost dearest() const { return dearest_; }
  /// Whether the walls are just the cells of value 0.
  [[nodiscard]] bool keepsWalls() const { return keepsWalls_; }
  /// How many parts make a price of 1.
  [[nodiscard]] int parts() const { return parts_; }
  [[nodiscard]] const Lengths& lengths() const { return lengths_; }
  /// What users see as 1.
  [[nodiscard]] double unit() const { return static_cast<double>(lengths_.unit * parts_); }

  /// Of a move or a turn. It is never more than was given.
  [[nodiscard]] Cost counted(double amount) const {
    return isInParts_ ? static_cast<Cost>(std::rint(amount * parts_)) * lengths_.unit
                      : static_cast<Cost>(amount * unit());
  }
  /// The highest cost that users see as at most `limit`.
  [[nodiscard]] Cost within(double limit) const;
  [[nodiscard]] double shown(Cost cost) const;

 private:
  Rules moving_;
  Lengths lengths_;
  std::array<std::uint32_t, 256> prices_{};
  Cost cheapest_ = kNoPath;
  Cost dearest_ = 1;
  int parts_ = 1;
  /// Whether every move and turn costs a whole number of parts.
  bool isInParts_ = true;
  bool keepsWalls_ = true;
};

/// Each is at least a thousandth, once rounded, and an amount or infinite.
bool arePrices(std::span<const Price> prices);

}  // namespace starmaze

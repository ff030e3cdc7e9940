#pragma once

#include <span>

#include "map/moves.hpp"

namespace starmaze {

/// The order in which a cell's neighbours are tried. The usual one is that of Direction.
class NeighbourOrder {
 public:
  constexpr NeighbourOrder() = default;
  /// These first, and the others as usual. A direction named again keeps its first place.
  constexpr explicit NeighbourOrder(std::span<const Direction> first) {
    Directions left = 0xFF;
    int place = 0;
    const auto add = [&](Direction direction) {
      if (!has(left, direction)) return;
      left ^= only(direction);
      isUsual_ &= direction == place;
      directions_[place++] = direction;
    };
    for (const Direction direction : first) add(direction);
    forEachDirection(0xFF, add);
  }

  [[nodiscard]] constexpr bool isUsual() const { return isUsual_; }

  template <class Visit>
  void forEach(Directions set, Visit&& visit) const {
    forEachDirection(isUsual_ ? set : placesOf(set), [&](int place) { visit(directions_[place]); });
  }

 private:
  /// A bit for each place whose direction is in the set.
  [[nodiscard]] Directions placesOf(Directions set) const {
    unsigned places = 0;
    for (int place = 0; place < kDirections; ++place) {
      places |= static_cast<unsigned>(has(set, directions_[place])) << place;
    }
    return static_cast<Directions>(places);
  }

  std::array<Direction, kDirections> directions_{East,      South,     West,      North,
                                                 SouthEast, SouthWest, NorthWest, NorthEast};
  bool isUsual_ = true;
};

}  // namespace starmaze

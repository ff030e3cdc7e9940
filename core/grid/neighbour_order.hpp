#pragma once

#include <span>

#include "grid/moves.hpp"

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
      places_ |= std::uint64_t{1} << (8 * direction + place);
      directions_[place++] = direction;
    };
    for (const Direction direction : first) add(direction);
    forEachDirection(0xFF, add);
  }

  [[nodiscard]] constexpr bool isUsual() const { return isUsual_; }

  [[nodiscard]] Direction at(int place) const { return directions_[place]; }

  template <class Visit>
  [[gnu::always_inline]] void forEach(Directions set, Visit&& visit) const {
    forEachDirection(placesOf(set), [&] [[gnu::always_inline]] (int place) { visit(at(place)); });
  }

  /// A bit for each place whose direction is in the set.
  [[nodiscard]] [[gnu::always_inline]] Directions placesOf(Directions set) const {
    if (isUsual_) return set;
    // Spreads the set to a byte for each direction, keeps the places of those in it, and adds the bytes up.
    constexpr std::uint64_t kOnes = 0x0101'0101'0101'0101;
    const std::uint64_t members = ((set * kOnes & 0x8040'2010'0804'0201) + 0x7F * kOnes) >> 7U & kOnes;
    return static_cast<Directions>((members * 0xFF & places_) * kOnes >> 56U);
  }

 private:
  /// A byte for each direction, with the bit of its place set.
  std::uint64_t places_ = 0;
  std::array<Direction, kDirections> directions_{East,      South,     West,      North,
                                                 SouthEast, SouthWest, NorthWest, NorthEast};
  bool isUsual_ = true;
};

}  // namespace starmaze

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "grid/point.hpp"

namespace starmaze {

/// In the order in which neighbours are usually tried.
enum Direction : std::uint8_t { East, South, West, North, SouthEast, SouthWest, NorthWest, NorthEast };

inline constexpr int kDirections = 8;
inline constexpr std::array<Point, kDirections> kSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool isDiagonal(Direction direction) { return direction >= SouthEast; }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(direction ^ 2U); }

/// The single step that heads from `from` towards `to` on both axes.
constexpr Point stepTowards(Point from, Point to) {
  const auto sign = [](int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); };
  return {sign(to.x - from.x), sign(to.y - from.y)};
}

/// `step` is one of kSteps.
constexpr Direction directionOf(Point step) {
  constexpr std::array kByOffset{NorthWest, North, NorthEast, West, East, East, SouthWest, South, SouthEast};
  return kByOffset[(step.y + 1) * 3 + step.x + 1];
}

/// One bit for each Direction.
using Directions = std::uint8_t;

constexpr Directions only(Direction direction) { return static_cast<Directions>(1U << direction); }
constexpr bool has(Directions set, Direction direction) { return (set & only(direction)) != 0; }

template <class Visit>
[[gnu::always_inline]] constexpr void forEachDirection(Directions set, Visit&& visit) {
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    visit(static_cast<Direction>(std::countr_zero(rest)));
  }
}

/// When a diagonal move is allowed, by the two cells beside it.
enum class Diagonal : std::uint8_t { Never, NoCorners, OneCorner, Always };

constexpr bool cutsCorners(Diagonal rule) { return rule >= Diagonal::OneCorner; }

/// The moves that `rule` allows from a cell whose free neighbours are `free`.
constexpr Directions legalMoves(Directions free, Diagonal rule) {
  // The diagonal at bit 4 + i lies between the straight moves at bits i and i + 1.
  const unsigned straight = free & 0xFU;
  const unsigned nextStraight = (straight >> 1U) | ((straight & 1U) << 3U);
  const std::array<unsigned, 4> passable{0, straight & nextStraight, straight | nextStraight, 0xF};
  return static_cast<Directions>(straight | (free & (passable[static_cast<int>(rule)] << 4U)));
}

using MoveTable = std::array<Directions, 256>;

/// legalMoves for every neighbourhood, for the inner loops.
inline const MoveTable& moveTable(Diagonal rule) {
  static constexpr auto kTables = [] {
    std::array<MoveTable, 4> tables{};
    for (int each = 0; each < 4; ++each) {
      for (int free = 0; free < 256; ++free) {
        tables[each][free] = legalMoves(static_cast<Directions>(free), static_cast<Diagonal>(each));
      }
    }
    return tables;
  }();
  return kTables[static_cast<int>(rule)];
}

}  // namespace starmaze

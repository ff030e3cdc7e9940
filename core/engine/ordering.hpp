#pragma once

#include <cstdint>

namespace starmaze {

/// What puts the open list in order.
enum class Ranking : std::uint8_t { F, G, H, Queue, Stack };

/// Among equal f: latest added or improved, earliest added, lowest h, nearest the start-goal line,
/// lowest row and then column.
enum class TieBreak : std::uint8_t { Last, First, Closest, Straight, Reading };

/// Slips that are common in published tutorials, made on purpose.
struct Mistakes {
  bool gIsDistance = false;
  bool noReparent = false;
  bool stopOnSight = false;

  [[nodiscard]] bool any() const { return gIsDistance || noReparent || stopOnSight; }
};

/// The options that mean the same in every space.
struct Ordering {
  Ranking ranking = Ranking::F;
  /// Multiplies h.
  double weight = 1;
  TieBreak tieBreak = TieBreak::Last;
  Mistakes mistakes{};
};

}  // namespace starmaze

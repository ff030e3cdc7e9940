#pragma once

#include <cstdint>

namespace starmaze {

/// What puts the open list in order.
enum class Ranking : std::uint8_t { F, G, H, Queue, Stack };

/// Among equal f: latest added or improved, earliest added, lowest h, nearest the start-goal line,
/// lowest row and then column, first in alphabetical order.
enum class TieBreak : std::uint8_t { Last, First, Closest, Straight, Reading, Name };

/// What happens when a closed node is met again. It stays closed; or it is opened again if the new way is
/// cheaper; or there is no closed list, and each path that does not loop is searched on its own.
enum class Revisit : std::uint8_t { Never, Reopen, Tree };

/// What iterative deepening limits in each round: nothing, the number of moves, or f.
enum class Bound : std::uint8_t { None, Depth, F };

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
  Revisit revisit = Revisit::Never;
  Bound bound = Bound::None;

  /// Whether one node can be searched many times, by as many paths.
  [[nodiscard]] bool isTree() const { return revisit == Revisit::Tree || bound != Bound::None; }
};

}  // namespace starmaze

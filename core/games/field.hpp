#pragma once

#include <functional>
#include <optional>

#include "search/pathfinder.hpp"

namespace starmaze {

/// The way from every cell to its nearest goal. It is the caller's: later queries and edits leave it alone.
struct Field {
  /// In `directions`, at a goal and where none can be reached.
  static constexpr std::uint8_t kNowhere = kDirections;

  /// And where the next move is a portal.
  static constexpr std::uint8_t kByPortal = kNowhere + 1;

  struct Portal {
    Point from;
    Point to;
  };

  int width = 0;
  /// Row by row; infinite where no goal can be reached.
  std::vector<double> costs;
  /// Row by row: the Direction of the next move.
  std::vector<std::uint8_t> directions;
  /// In the reading order of `from`.
  std::vector<Portal> portals{};
  /// False if ways were left out for costing more than a search can count.
  bool isComplete = true;

  /// The next cell on a shortest way. `at` is on the grid.
  [[nodiscard]] std::optional<Point> next(Point at) const {
    const std::uint8_t direction = directions[at.y * width + at.x];
    if (direction == kByPortal) {
      const auto place = [&](const Portal& portal) { return portal.from.y * width + portal.from.x; };
      return std::ranges::lower_bound(portals, at.y * width + at.x, {}, place)->to;
    }
    return direction == kNowhere ? std::nullopt : std::optional(at + kSteps[direction]);
  }
};

/// Goals that the unit cannot stand on are left out.
Field fieldTo(Pathfinder& finder, std::vector<Point> goals, const Rules& rules = {});

/// The same a strip of rows at a time, from the top, for a caller that has its own place for them.
void fieldInStrips(Pathfinder& finder, std::vector<Point> goals, const Rules& rules,
                   const std::function<void(const Field& strip)>& take);

struct Reached {
  Point at;
  double cost = 0;
};

/// The cells that cost at most `budget` to reach, the cheapest first. None from where the unit cannot stand.
/// It clears `isComplete` if ways within the budget cost more than a search can count.
std::vector<Reached> reachable(Pathfinder& finder, Point start, double budget, const Rules& rules = {},
                               bool* isComplete = nullptr);

}  // namespace starmaze

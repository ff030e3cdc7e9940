#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "engine/status.hpp"
#include "grid/options.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

struct Query {
  Point start;
  std::vector<Point> goals;
  Options options;
  /// Cells that are walls for this query alone, but for those under the unit at its start.
  std::vector<Point> blocked{};
  /// Values that are left out keep their own.
  std::vector<Price> prices{};
  /// Added at each change of direction. The first move is no turn, and nor is a portal.
  double turnCost = 0;
  /// No way that costs more is followed.
  double maxCost = std::numeric_limits<double>::infinity();
  std::int64_t maxExpanded = std::numeric_limits<std::int64_t>::max();
};

/// The ways that a query may take, under the rules of movement of its algorithm.
inline Rules rulesOf(const Query& query) {
  Rules rules = rulesOf(query.options);
  rules.blocked = query.blocked;
  rules.prices = query.prices;
  return rules;
}

struct Result {
  Status status = Status::Unreachable;
  /// The true cost of the path; infinite without one.
  double cost = 0;
  /// The ends and the turning points. A leg of the path joins each to the next.
  std::vector<Point> waypoints;
  std::int64_t expanded = 0;
  bool guaranteed = false;
  /// The places in `waypoints` of those that are reached by a portal, in place of a leg.
  std::vector<int> jumps{};
};

}  // namespace starmaze

#pragma once

#include <cstdint>
#include <vector>

#include "engine/status.hpp"
#include "grid/options.hpp"

namespace starmaze {

struct Query {
  Point start;
  std::vector<Point> goals;
  Options options;
};

struct Result {
  Status status = Status::Unreachable;
  /// The true cost of the path; infinite without one.
  double cost = 0;
  /// The ends and the turning points. A leg of the path joins each to the next.
  std::vector<Point> waypoints;
  std::int64_t expanded = 0;
  bool guaranteed = false;
};

}  // namespace starmaze

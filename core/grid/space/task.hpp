#pragma once

#include <span>

#include "engine/frontier.hpp"
#include "grid/map.hpp"
#include "grid/options.hpp"

namespace starmaze {

struct Landmarks;

/// What a search of a grid is started with. The map is as the unit finds it, and outlives the search; the
/// rest need not.
struct Task {
  const Map& map;
  Scratch& scratch;
  const Options& options;
  std::span<const Point> sources;
  std::span<const Point> goals;
  /// For `nearest`: the cells to come close to.
  std::span<const Point> wishes{};
  /// A backward search follows moves in reverse, so it pays for the cell it leaves.
  Side side = Side::Forward;
  /// Of this map and these options, if the estimate is to use them.
  std::shared_ptr<const Landmarks> landmarks{};
};

}  // namespace starmaze

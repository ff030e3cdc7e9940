#pragma once

#include "algorithms/hpa/hierarchy.hpp"
#include "grid/estimate/destination.hpp"

namespace starmaze {

/// The cheapest way between the ends of `cells` that stays in or near the chunks that they pass. On terrain,
/// where a way crosses between chunks matters too much to be left to their entrances.
std::vector<Point> cheapestAlong(std::span<const Point> cells, const Hierarchy& hierarchy, const Task& task,
                                 const GoalCells& goals);

}  // namespace starmaze

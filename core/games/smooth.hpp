#pragma once

#include <optional>

#include "search/pathfinder.hpp"

namespace starmaze {

/// Whether the segment between the two centres touches no wall, not even at a corner, on the map as a unit
/// of that size finds it.
bool canSee(const Pathfinder& finder, Point from, Point to, int size = 1);

/// Fewer waypoints for a path, given by its cells or by its corners. Each is in sight of the next, unless
/// the path itself cuts a corner there. It is never dearer, where each stretch of a leg pays its length times
/// the price of the cell that it lies in. Nothing if the path enters a wall or leaves the grid, or if
/// the map has set moves, which a straight line might break.
std::optional<std::vector<Point>> smooth(const Pathfinder& finder, std::vector<Point> path, int size = 1);

}  // namespace starmaze

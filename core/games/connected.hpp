#pragma once

#include "search/pathfinder.hpp"

namespace starmaze {

/// Whether a path leads from `from` to `to`; a point off the grid is a wall. The first call under each rule
/// labels the map's regions, and later ones only compare two labels. One-way moves and blocked cells also
/// take a search, unless the labels differ.
bool connected(Pathfinder& finder, Point from, Point to, const Rules& rules = {});

}  // namespace starmaze

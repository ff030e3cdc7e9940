#pragma once

#include <cstdint>
#include <optional>

#include "maze/maze.hpp"

namespace starmaze {

enum class MazeKind : std::uint8_t { Random, Backtracker, Prim, Division, Rooms, Caves, Warehouse };

struct Recipe {
  MazeKind kind = MazeKind::Random;
  int width = 0;
  int height = 0;
  std::uint32_t seed = 0;
  /// From 0 to 1. Random: the share of walls. Caves: the share of rock before it is smoothed.
  double density = 0;
};

/// The same maze on every platform and in every version, since links hold only the recipe.
/// The start is top left and the goal bottom right, both on floor, and joined in every kind but Random.
/// Empty if the size is past the limits or the density out of range.
std::optional<Maze> generateMaze(const Recipe& recipe);

}  // namespace starmaze

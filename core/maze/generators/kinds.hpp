#pragma once

#include "maze/generators/random.hpp"
#include "maze/maze.hpp"

// Shared links depend on every draw made in these, so a change of output needs a new kind.
namespace starmaze::generators {

/// Walls on exactly that share of the cells (rounded), sparing the two ends.
Maze scatter(Point size, double density, Random& random);
/// Scattered rock smoothed into caves, with the fewest cells dug out that join the ends.
Maze caves(Point size, double density, Random& random);

// Perfect mazes: one route between any two cells.
Maze backtracker(Point size, Random& random);
Maze prim(Point size, Random& random);
Maze division(Point size, Random& random);

/// A floor plan: rooms of mixed sizes, with enough doors to make loops.
Maze rooms(Point size, Random& random);
/// Shelves of 40 by 4 between aisles 6 and 4 wide, all scaled down where too few would fit.
Maze warehouse(Point size);

}  // namespace starmaze::generators

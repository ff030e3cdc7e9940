#include <algorithm>
#include <cmath>

#include "maze/generators/canvas.hpp"
#include "maze/generators/kinds.hpp"

namespace starmaze::generators {
namespace {

constexpr int kSmoothingPasses = 3;

/// Each cell becomes what most of the nine around it are. The edges repeat outwards.
void smooth(Maze& maze) {
  const std::vector before = maze.costs;
  for (int y = 0; y < maze.height; ++y) {
    const auto row = [&](int offset) {
      return &before[indexOf({0, std::clamp(y + offset, 0, maze.height - 1)}, maze.width)];
    };
    const auto floorsInColumn = [above = row(-1), level = row(0), below = row(1)](int x) {
      return above[x] + level[x] + below[x];
    };
    int left = floorsInColumn(0);
    int middle = left;
    for (int x = 0; x < maze.width; ++x) {
      const int right = floorsInColumn(std::min(x + 1, maze.width - 1));
      at(maze, {x, y}) = left + middle + right >= 5 ? kFloor : kWall;
      left = middle;
      middle = right;
    }
  }
}

/// Floods from the start, going through rock only when there is no floor left to flood.
void digBetweenEnds(Maze& maze) {
  constexpr std::uint8_t kUnseen = kSides.size();
  const Point size{maze.width, maze.height};
  const Point goal = maze.goals.front();
  std::vector<std::uint8_t> enteredBy(maze.costs.size(), kUnseen);
  std::vector<Point> wave{{0, 0}};
  std::vector<Point> floor;
  std::vector<Point> rock;
  enteredBy.front() = 0;
  while (enteredBy.back() == kUnseen) {
    for (const Point cell : wave) {
      for (std::uint8_t side = 0; side < kUnseen; ++side) {
        const Point next = cell + kSides[side];
        if (!isInside(next, size) || enteredBy[indexOf(next, size.x)] != kUnseen) continue;
        enteredBy[indexOf(next, size.x)] = side;
        (at(maze, next) == kWall ? rock : floor).push_back(next);
      }
    }
    wave.clear();
    wave.swap(floor.empty() ? rock : floor);
  }
  for (Point cell = goal; cell != Point{}; cell = cell - kSides[enteredBy[indexOf(cell, size.x)]]) {
    at(maze, cell) = kFloor;
  }
  maze.costs.front() = kFloor;
}

}  // namespace

// Selection sampling: each cell is a wall with the chance that makes the total come out exact.
Maze scatter(Point size, double density, Random& random) {
  Maze maze = blank(size, kFloor);
  const int cells = size.x * size.y;
  int wallsLeft = static_cast<int>(std::lround(density * cells));
  for (int index = 1; index < cells - 1; ++index) {
    if (random.below(cells - 1 - index) < wallsLeft) {
      maze.costs[index] = kWall;
      --wallsLeft;
    }
  }
  return maze;
}

Maze caves(Point size, double density, Random& random) {
  Maze maze = scatter(size, density, random);
  for (int pass = 0; pass < kSmoothingPasses; ++pass) smooth(maze);
  digBetweenEnds(maze);
  return maze;
}

}  // namespace starmaze::generators

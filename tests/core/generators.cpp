#include "maze/generators.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <fstream>
#include <limits>
#include <string>

namespace starmaze {
namespace {

Maze make(MazeKind kind, int width, int height, std::uint32_t seed = 1, double density = 0.48) {
  return generateMaze({.kind = kind, .width = width, .height = height, .seed = seed, .density = density})
      .value_or(Maze{});
}

bool isFloor(const Maze& maze, Point cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < maze.width && cell.y < maze.height &&
         maze.costs.at(cell.y * maze.width + cell.x) != 0;
}

int countFloor(const Maze& maze) { return static_cast<int>(std::ranges::count(maze.costs, 1)); }

int countPassages(const Maze& maze) {
  int passages = 0;
  for (int y = 0; y < maze.height; ++y) {
    for (int x = 0; x < maze.width; ++x) {
      if (isFloor(maze, {x, y}) && isFloor(maze, {x + 1, y})) ++passages;
      if (isFloor(maze, {x, y}) && isFloor(maze, {x, y + 1})) ++passages;
    }
  }
  return passages;
}

/// The maze with everything that can be reached from the top left walled up.
Maze flooded(Maze maze) {
  std::vector<Point> waiting{{0, 0}};
  while (!waiting.empty()) {
    const Point cell = waiting.back();
    waiting.pop_back();
    if (!isFloor(maze, cell)) continue;
    maze.costs.at(cell.y * maze.width + cell.x) = 0;
    for (const Point side : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) waiting.push_back(cell + side);
  }
  return maze;
}

/// The lengths of the stretches of floor and wall along a line, floor first.
std::vector<int> stretches(const Maze& maze, Point from, Point step) {
  std::vector<int> lengths{0};
  for (Point cell = from; cell.x < maze.width && cell.y < maze.height; cell = cell + step) {
    if (isFloor(maze, cell) == (lengths.size() % 2 == 0)) lengths.push_back(0);
    ++lengths.back();
  }
  return lengths;
}

TEST_CASE("every kind joins its ends at every size", "[generators]") {
  const auto kind = GENERATE(MazeKind::Backtracker, MazeKind::Prim, MazeKind::Division, MazeKind::Rooms,
                             MazeKind::Caves, MazeKind::Warehouse);
  for (const int width : {1, 2, 3, 4, 7, 8, 21, 50}) {
    for (const int height : {1, 2, 3, 6, 15, 32}) {
      CAPTURE(kind, width, height);
      const Maze maze = make(kind, width, height, width + height);
      REQUIRE(maze.start == Point{0, 0});
      REQUIRE(maze.goals.size() == 1);
      if (width != 2 && height != 2) CHECK(maze.goals[0] == Point{width - 1, height - 1});
      const Maze unreached = flooded(maze);
      CHECK(isFloor(maze, maze.goals[0]));
      CHECK_FALSE(isFloor(unreached, maze.goals[0]));
      if (kind != MazeKind::Caves) CHECK(countFloor(unreached) == 0);
    }
  }
}

TEST_CASE("perfect mazes have no loop", "[generators]") {
  const auto kind = GENERATE(MazeKind::Backtracker, MazeKind::Prim, MazeKind::Division);
  const auto size = GENERATE(Point{2, 2}, Point{2, 9}, Point{4, 4}, Point{41, 25}, Point{40, 26});
  const Maze maze = make(kind, size.x, size.y);
  CHECK(countPassages(maze) == countFloor(maze) - 1);
}

TEST_CASE("random mazes have exactly their share of walls, and floor at both ends", "[generators]") {
  const auto size = GENERATE(Point{1, 1}, Point{2, 1}, Point{3, 3}, Point{100, 100}, Point{37, 11});
  const double density = GENERATE(0.0, 0.1, 0.25, 0.999, 1.0);
  const Maze maze = make(MazeKind::Random, size.x, size.y, 5, density);
  const int cells = size.x * size.y;
  CHECK(cells - countFloor(maze) == std::min<long>(std::lround(density * cells), std::max(cells - 2, 0)));
  CHECK(maze.costs.front() == 1);
  CHECK(maze.costs.back() == 1);
}

TEST_CASE("solid rock gets the shortest tunnel", "[generators]") {
  CHECK(countFloor(make(MazeKind::Caves, 30, 20, 1, 1.0)) == 30 + 20 - 1);
}

TEST_CASE("a warehouse has shelves of 40 by 4 and aisles of 6 and 4", "[generators]") {
  const Maze maze = make(MazeKind::Warehouse, 144, 36);
  CHECK(stretches(maze, {0, 4}, {1, 0}) == std::vector{6, 40, 6, 40, 6, 40, 6});
  CHECK(stretches(maze, {6, 0}, {0, 1}) == std::vector{4, 4, 4, 4, 4, 4, 4, 4, 4});
  CHECK(stretches(make(MazeKind::Warehouse, 13, 5), {0, 1}, {1, 0}) == std::vector{1, 5, 1, 5, 1});
}

TEST_CASE("a size past the limits or a density out of range is refused", "[generators]") {
  CHECK_FALSE(generateMaze({.width = 0, .height = 5}));
  CHECK_FALSE(generateMaze({.width = kMaxSide + 1, .height = 1}));
  CHECK_FALSE(generateMaze({.width = 4097, .height = 4096}));
  for (const double density : {-0.1, 1.1, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_FALSE(generateMaze({.width = 5, .height = 5, .density = density}));
  }
}

// tests/solver/generate.test.ts holds the wasm build to the same file.
TEST_CASE("generated mazes are the frozen ones", "[generators]") {
  const std::vector<std::string> names{"random", "backtracker", "prim",     "division",
                                       "rooms",  "caves",       "warehouse"};
  std::ifstream file(STARMAZE_ROOT "/tests/fixtures/generated-mazes.txt");
  std::string name;
  Recipe recipe;
  std::uint32_t expected = 0;
  int checked = 0;
  while (file >> name >> recipe.width >> recipe.height >> recipe.seed >> recipe.density >> expected) {
    recipe.kind = static_cast<MazeKind>(std::ranges::find(names, name) - names.begin());
    const Maze maze = generateMaze(recipe).value_or(Maze{});
    std::uint32_t hash = 0;
    for (const std::uint8_t cost : maze.costs) hash = hash * 31 + cost;
    CAPTURE(name, recipe.width, recipe.height);
    CHECK(hash == expected);
    ++checked;
  }
  CHECK(checked == 42);
}

}  // namespace
}  // namespace starmaze

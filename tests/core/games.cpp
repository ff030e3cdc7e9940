#include <catch2/catch_test_macros.hpp>

#include "games/field.hpp"
#include "games/smooth.hpp"
#include "oracle.hpp"

using namespace starmaze;
using oracle::Dice;

namespace {

bool isClose(double a, double b) { return a == b || std::abs(a - b) < 1e-6; }

}  // namespace

TEST_CASE("a field and a movement range agree with Dijkstra at every cell") {
  Dice roll(11);
  for (int round = 0; round < 48; ++round) {
    const Maze maze = oracle::randomMaze(roll, 8, true);
    Pathfinder finder(Grid(maze.width, maze.height, maze.costs));
    const Rules rules{static_cast<Diagonal>(round % 4), static_cast<CostModel>(round % 3), 1 + round / 36};
    const Options options{.diagonal = rules.diagonal, .costModel = rules.costModel, .mistakes = {}};
    const Maze unit = oracle::forUnit(maze, rules.size);
    const Point centre = roll.cellOf(maze);
    const double budget = roll(300) + 0.001;
    const Field field = fieldTo(finder, {centre}, rules);
    const std::vector<Reached> range = reachable(finder, centre, budget, rules);
    finder.grid().bounds().forEach([&](Point at) {
      const auto costAt = [&](Point cell) { return field.costs[finder.grid().indexOf(cell)]; };
      REQUIRE(isClose(costAt(at), oracle::shortest(unit, {at, {centre}, options})));
      const std::optional<Point> next = field.next(at);
      REQUIRE(next.has_value() == (costAt(at) > 0 && costAt(at) < oracle::kInfinite));
      if (next) REQUIRE(isClose(costAt(at), oracle::moveCost(unit, options, at, *next) + costAt(*next)));

      const double outward = oracle::shortest(unit, {centre, {at}, options});
      const auto found = std::ranges::find(range, at, &Reached::at);
      REQUIRE((found == range.end() ? outward > budget : outward <= budget && isClose(found->cost, outward)));
    });
  }
}

TEST_CASE("sight is exact, and a smoothed path keeps within it") {
  Dice roll(12);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = oracle::randomMaze(roll, 20, round % 2 == 0);
    Pathfinder finder(Grid(maze.width, maze.height, maze.costs));
    const Point from = roll.cellOf(maze);
    finder.grid().bounds().forEach([&](Point to) {
      if (canSee(finder, from, to) != oracle::sees(maze, from, to)) FAIL("round " << round);
    });

    REQUIRE(finder.solve({from, {roll.cellOf(maze)}, {}}) == Refusal::None);
    const std::vector<Point>& corners = finder.result().waypoints;
    const std::vector<Point> smoothed = smooth(finder, corners).value();
    REQUIRE(smoothed.size() <= corners.size());
    for (std::size_t leg = 1; leg < smoothed.size(); ++leg) {
      REQUIRE(oracle::sees(maze, smoothed[leg - 1], smoothed[leg]));
    }
  }
}

TEST_CASE("points off the grid count as walls") {
  Pathfinder finder(Grid(2, 1, {1, 1}));
  CHECK_FALSE(canSee(finder, {0, 0}, {2, 0}));
  CHECK_FALSE(smooth(finder, {{0, 0}, {0, -1}}).has_value());
  CHECK(reachable(finder, {5, 5}, 9).empty());
  CHECK(fieldTo(finder, {{-1, 0}, {1, 0}}).costs == std::vector<double>{1, 0});
}

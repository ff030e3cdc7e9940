#include <catch2/catch_test_macros.hpp>

#include "games/connected.hpp"
#include "games/field.hpp"
#include "games/smooth.hpp"
#include "oracle.hpp"
#include "search/replanner.hpp"

using namespace starmaze;
using oracle::openFloor;

namespace {

void editAtRandom(Pathfinder& finder, const Maze& maze, oracle::Dice& roll) {
  const Point from = roll.cellOf(maze);
  const Point near = from + kSteps[roll(kDirections)];
  const Point to = roll(3) > 0 && finder.grid().bounds().contains(near) ? near : roll.cellOf(maze);
  const std::array<std::optional<double>, 5> costs{std::nullopt, oracle::kInfinite, oracle::kInfinite, 0,
                                                   2.5};
  if (roll(2) == 0 || from == to) {
    finder.setCost(from, static_cast<std::uint8_t>(roll(4)));
  } else {
    REQUIRE(finder.setMove(from, to, costs[roll(costs.size())]) == Refusal::None);
  }
}

}  // namespace

// The tests in TypeScript hold each of these to an independent search. Here they run under the sanitizers.
TEST_CASE("under a game's rules and through edits, paths, fields, ranges and regions agree") {
  oracle::Dice roll(25);
  for (int round = 0; round < 48; ++round) {
    const Maze maze = oracle::randomMaze(roll, 10, false);
    Pathfinder finder(Grid(maze.width, maze.height, maze.costs));
    Rules rules{static_cast<Diagonal>(round % 4), static_cast<CostModel>(round % 3), 1 + round / 32};
    if (roll(2) == 0) rules.prices = {{0, 3.25}, {1, 0.5}, {2, oracle::kInfinite}};
    for (int edit = 0; edit < 40; ++edit) {
      editAtRandom(finder, maze, roll);
      Query query{
          .start = roll.cellOf(maze), .goals = {roll.cellOf(maze)}, .options = {}, .prices = rules.prices};
      query.options.diagonal = rules.diagonal;
      query.options.costModel = rules.costModel;
      query.options.size = rules.size;
      const Field field = fieldTo(finder, query.goals, rules);
      REQUIRE(finder.solve(query) == Refusal::None);
      const double cost = finder.result().cost;
      REQUIRE(field.costs[finder.grid().indexOf(query.start)] == cost);
      REQUIRE(connected(finder, query.start, query.goals[0], rules) == (cost < oracle::kInfinite));
      const std::vector<Reached> range = reachable(finder, query.start, cost, rules);
      REQUIRE((std::ranges::find(range, query.goals[0], &Reached::at) != range.end()) ==
              (cost < oracle::kInfinite));

      query.blocked = {roll.cellOf(maze), roll.cellOf(maze)};
      query.turnCost = roll(3);
      query.options.nearest = roll(2) == 0;
      REQUIRE(finder.solve(query) == Refusal::None);
      if (finder.result().status == Status::Found) REQUIRE(finder.result().cost >= cost);
    }
  }
}

TEST_CASE("a portal shows in a result and in a field, and nothing draws a line across it") {
  Pathfinder finder(openFloor(20, 2));
  REQUIRE(finder.setMove({2, 0}, {17, 0}, 0.5) == Refusal::None);
  Query query{.start = {0, 0}, .goals = {{19, 0}}, .options = {}};
  REQUIRE(finder.solve(query) == Refusal::None);
  CHECK(finder.result().cost == 4.5);
  CHECK(finder.result().waypoints == std::vector<Point>{{0, 0}, {2, 0}, {17, 0}, {19, 0}});
  CHECK(finder.result().jumps == std::vector{2});
  CHECK(fieldTo(finder, query.goals).next({2, 0}) == Point{17, 0});
  CHECK(!smooth(finder, finder.result().waypoints));
  query.options.algorithm = Algorithm::DStarLite;
  CHECK(finder.solve(query) == Refusal::SetMove);
  CHECK(Replanner::create(finder, query)->solve().cost == 4.5);
}

TEST_CASE("a bad rule is refused") {
  Pathfinder finder(openFloor(3, 3));
  CHECK(finder.setMove({0, 0}, {0, 0}, 1) == Refusal::BadEnds);
  CHECK(finder.setMove({0, 0}, {3, 0}, 1) == Refusal::BadEnds);
  CHECK(finder.setMove({0, 0}, {1, 0}, -1) == Refusal::BadGameRule);
  std::array<Query, 5> queries;
  queries.fill({.start = {0, 0}, .goals = {{2, 2}}, .options = {}});
  queries[0].blocked = {{3, 3}};
  queries[1].prices = {{1, 0}};
  queries[2].turnCost = -1;
  queries[3].maxCost = std::nan("");
  queries[4].maxExpanded = -1;
  for (const Query& query : queries) CHECK(finder.solve(query) == Refusal::BadGameRule);
}

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "inspect/cost_field.hpp"
#include "inspect/grid_trace.hpp"
#include "oracle.hpp"
#include "search/replanner.hpp"

using namespace starmaze;
using oracle::Dice;

namespace {

Grid gridOf(const Maze& maze) { return {maze.width, maze.height, maze.costs}; }

/// Runs the test once for each row of the table.
Algorithm eachAlgorithm() {
  return static_cast<Algorithm>(GENERATE(range(std::size_t{0}, allTraits().size())));
}

bool deepens(Algorithm algorithm) { return traitsOf(algorithm).bound != Bound::None; }

/// Iterative deepening goes over a maze again and again, so it gets a small one.
int sideFor(Algorithm algorithm, int usual) { return deepens(algorithm) ? 8 : usual; }

Query randomQuery(Dice& roll, const Maze& maze, Algorithm algorithm) {
  Query query{roll.cellOf(maze), {roll.cellOf(maze)}, {}};
  while (roll(3) == 0) query.goals.push_back(roll.cellOf(maze));
  query.options.algorithm = algorithm;
  query.options.diagonal = static_cast<Diagonal>(roll(traitsOf(algorithm).cutsCorners ? 4 : 2));
  query.options.costModel =
      static_cast<CostModel>(roll(traitsOf(algorithm).geometry != &kAlongTheGrid ? 1 : 3));
  query.options.nearest = roll(4) == 0 && !deepens(algorithm);
  if (deepens(algorithm)) query.options.revisit = Revisit::Reopen;
  if (!traitsOf(algorithm).leaps() && roll(3) == 0) {
    query.options.order =
        NeighbourOrder(std::array{static_cast<Direction>(roll(8)), static_cast<Direction>(roll(8))});
  }
  return query;
}

void editAtRandom(Dice& roll, Maze& maze, Pathfinder& finder, int dearest) {
  for (int edits = roll(8); edits > 0; --edits) {
    const Point at = roll.cellOf(maze);
    const auto cost = static_cast<std::uint8_t>(roll(3) == 0 ? 0 : 1 + roll(dearest));
    maze.costs[at.y * maze.width + at.x] = cost;
    finder.setCost(at, cost);
  }
}

}  // namespace

TEST_CASE("every combination of options agrees with Dijkstra, or is refused") {
  const auto algorithm = eachAlgorithm();
  Dice roll(1);
  int checked = 0;
  for (int rules = 0; rules < 48; ++rules) {
    const Maze maze = oracle::randomMaze(roll, 9, rules >= 24 && traitsOf(algorithm).takesTerrain);
    Pathfinder finder(gridOf(maze));
    Query query = randomQuery(roll, maze, algorithm);
    Options& options = query.options;
    options.diagonal = static_cast<Diagonal>(rules % 4);
    options.costModel = static_cast<CostModel>(rules / 4 % 3);
    options.nearest = rules / 12 % 2 == 1 && !deepens(algorithm);
    const double best = oracle::shortest(maze, query);
    for (int setting = 0; setting < 8 * 5 * 3 * 8; ++setting) {
      options.mistakes = {(setting & 1) != 0, (setting & 2) != 0, (setting & 4) != 0};
      options.tieBreak = static_cast<TieBreak>(setting / 8 % 5);
      options.weight = std::array{1.0, 0.5, 3.0}[setting / 40 % 3];
      options.heuristic = static_cast<Heuristic>(setting / 120);
      if (finder.solve(query) != Refusal::None) continue;
      ++checked;
      if (!oracle::isRight(maze, query, finder.result(), best))
        FAIL("rules " << rules << ", setting " << setting);
    }
  }
  CHECK(checked >= 64);
}

TEST_CASE("every revisit agrees with Dijkstra, or is refused") {
  const auto algorithm = eachAlgorithm();
  Dice roll(8);
  for (int round = 0; round < 60; ++round) {
    // Small enough for a tree search to try every path.
    const Maze maze = oracle::randomMaze(roll, 3, traitsOf(algorithm).takesTerrain);
    Pathfinder finder(gridOf(maze));
    Query query = randomQuery(roll, maze, algorithm);
    query.options.nearest = false;
    for (const Revisit revisit : {Revisit::Never, Revisit::Reopen, Revisit::Tree}) {
      query.options.revisit = revisit;
      const bool isTaken = revisit == Revisit::Never || traitsOf(algorithm).suitsAnySpace();
      REQUIRE(finder.solve(query) == (isTaken ? Refusal::None : Refusal::Revisit));
      if (isTaken) REQUIRE(oracle::isRight(maze, query, finder.result(), oracle::shortest(maze, query)));
    }
  }
}

TEST_CASE("answers stay right through edits, across word and chunk borders") {
  const auto algorithm = eachAlgorithm();
  Dice roll(2);
  for (const int side : {3, 12, 12, 30, 30, 70, 70, 140}) {
    // Iterative deepening would only run to its limit.
    if (deepens(algorithm) && side > 12) break;
    const bool terrain = roll(2) == 0 && traitsOf(algorithm).takesTerrain;
    Maze maze = oracle::randomMaze(roll, side, terrain);
    Pathfinder finder(gridOf(maze));
    for (int turn = 0; turn < 15; ++turn) {
      editAtRandom(roll, maze, finder, terrain ? 9 : 1);
      const Query query = randomQuery(roll, maze, algorithm);
      REQUIRE(finder.solve(query) == Refusal::None);
      REQUIRE(oracle::isRight(maze, query, finder.result(), oracle::shortest(maze, query)));
    }
  }
}

TEST_CASE("a large unit's answers stay right through edits, whichever sizes were asked before") {
  const auto algorithm = eachAlgorithm();
  Dice roll(7);
  for (int round = 0; round < 4; ++round) {
    const int dearest = traitsOf(algorithm).takesTerrain ? 9 : 1;
    Maze maze{9 + roll(sideFor(algorithm, 20)), 9 + roll(sideFor(algorithm, 20)), {}, {}, {}};
    maze.costs.assign(static_cast<std::size_t>(maze.width) * maze.height, 1);
    Pathfinder finder(gridOf(maze));
    for (int turn = 0; turn < 12; ++turn) {
      editAtRandom(roll, maze, finder, dearest);
      Query query = randomQuery(roll, maze, algorithm);
      query.options.size = 2 + roll(turn % 4 == 0 ? 12 : 2);
      const Maze unit = oracle::forUnit(maze, query.options.size);
      REQUIRE(finder.solve(query) == Refusal::None);
      REQUIRE(oracle::isRight(unit, query, finder.result(), oracle::shortest(unit, query)));
    }
  }
}

TEST_CASE("jump point search is right at every edge of a bitboard word") {
  const int length = GENERATE(1, 7, 8, 56, 57, 63, 64, 65, 127, 128, 129);
  Dice roll(3);
  for (const Point size : {Point{length, 3}, Point{3, length}, Point{length, length}}) {
    Maze maze{
        size.x, size.y, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y, 1), {}, {}};
    Pathfinder finder(gridOf(maze));
    for (int turn = 0; turn < 8; ++turn) {
      Query query = randomQuery(roll, maze, Algorithm::JumpPoint);
      if (turn < 4) query.start = {turn % 2 * (size.x - 1), turn / 2 * (size.y - 1)};
      REQUIRE(finder.solve(query) == Refusal::None);
      REQUIRE(oracle::isRight(maze, query, finder.result(), oracle::shortest(maze, query)));
      editAtRandom(roll, maze, finder, 1);
    }
  }
}

TEST_CASE("jump point search scans the longest lines in both directions") {
  for (const Point size : {Point{kMaxSide, 3}, Point{3, kMaxSide}}) {
    Pathfinder finder(Grid(size.x, size.y, std::vector<std::uint8_t>(std::size_t{3} * kMaxSide, 1)));
    finder.setCost({size.x / 2, size.y / 2}, 0);
    const Point first{size.x == 3 ? 1 : 0, size.y == 3 ? 1 : 0};
    const Point last = size - Point{1, 1} - first;
    const Options options{
        Algorithm::JumpPoint, Diagonal::NoCorners, CostModel::Textbook, {}, 1, {}, {}, false};
    for (const Query& query : {Query{first, {last}, options}, Query{last, {first}, options}}) {
      REQUIRE(finder.solve(query) == Refusal::None);
      CHECK(finder.result().cost == 10 * (kMaxSide - 1) + 8);
    }
  }
}

TEST_CASE("a replanner's repairs are shortest") {
  Dice roll(4);
  for (int round = 0; round < 40; ++round) {
    Maze maze = oracle::randomMaze(roll, 16, round % 2 == 0);
    Pathfinder finder(gridOf(maze));
    Query query = randomQuery(roll, maze, Algorithm::DStarLite);
    const auto plan = Replanner::create(finder, query);
    for (int turn = 0; turn < 60; ++turn) {
      const Result result = plan->solve();
      REQUIRE(result.guaranteed);
      REQUIRE(oracle::isRight(maze, query, result, oracle::shortest(maze, query)));
      query.start = result.waypoints.size() > 2 ? result.waypoints[1] : roll.cellOf(maze);
      plan->moveTo(query.start);
      editAtRandom(roll, maze, finder, 3);
    }
  }
}

TEST_CASE("a traced search can be read at any step, and ends as an untraced one") {
  const auto algorithm = eachAlgorithm();
  Dice roll(5);
  for (int round = 0; round < 10; ++round) {
    const Maze maze = oracle::randomMaze(roll, deepens(algorithm) ? 10 : 40, false);
    Pathfinder finder(gridOf(maze));
    const Query query = randomQuery(roll, maze, algorithm);
    REQUIRE(finder.solve(query) == Refusal::None);
    const Result expected = finder.result();
    const Area all = finder.grid().bounds();

    GridTrace trace(finder.map(), finder.scratch(), query);
    for (int turn = 0; turn < 6; ++turn) {
      const int step = roll(static_cast<int>(expected.expanded) + 1);
      trace.seek(step, roll(10));
      CHECK(trace.search().expanded() == step);
      CHECK(std::ssize(trace.open(INT32_MAX)) == trace.openCount());
      CHECK(trace.recent().events().empty() == (step == 0));
      CHECK(std::ssize(trace.view(all, 3)) == std::int64_t{(maze.width + 2) / 3} * ((maze.height + 2) / 3));
      CHECK((trace.route(Side::Forward).added.empty() && trace.route(Side::Backward).added.empty()) ==
            (step == 0));
    }
    trace.seek(kUnlimited);
    CHECK(trace.search().result().waypoints == expected.waypoints);
    const bool mayStopEarly = query.options.nearest && blockedStatus(query, finder.grid());
    CHECK((mayStopEarly || trace.search().result().expanded == expected.expanded));
  }
}

TEST_CASE("searches on one map take turns without redoing a step, and follow an edit") {
  const auto algorithm = eachAlgorithm();
  const int side = sideFor(algorithm, 30);
  const int last = side - 1;
  Pathfinder finder(Grid(side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side, 1)));
  for (int y = 0; y < last; ++y) finder.setCost({side / 2, y}, 0);
  Query query{{0, 0}, {{last, 0}}, {}};
  query.options.algorithm = algorithm;
  if (deepens(algorithm)) query.options.revisit = Revisit::Reopen;
  GridTrace one(finder.map(), finder.scratch(), query);
  GridTrace other(finder.map(), finder.scratch(), query);
  for (int step = 1; !one.search().done(); ++step) {
    REQUIRE(one.seek(step) == 1);
    REQUIRE(finder.solve({{last, last}, {{3, 3}}, query.options}) == Refusal::None);
    REQUIRE(other.seek(step) == 1);
  }
  REQUIRE(finder.solve(query) == Refusal::None);
  CHECK(one.search().result().waypoints == finder.result().waypoints);
  CHECK(other.search().result().waypoints == finder.result().waypoints);

  finder.setCost({side / 2, last}, 0);
  one.seek(kUnlimited);
  CHECK(one.search().result().status == Status::Unreachable);
}

TEST_CASE("a cost field holds the cost of the shortest path from each cell") {
  Dice roll(6);
  for (int round = 0; round < 30; ++round) {
    const Maze maze = oracle::randomMaze(roll, 12, true);
    Pathfinder finder(gridOf(maze));
    const Query query = randomQuery(roll, maze, Algorithm::AStar);
    CostField field(finder.map(), finder.scratch(), query);
    REQUIRE(field.advance(kUnlimited));
    const Cost remaining = field.remaining(query.start);
    const double best = oracle::shortest(maze, query);
    REQUIRE((remaining == kNoPath) == (best == oracle::kInfinite));
    if (remaining != kNoPath)
      CHECK(std::abs(lengthsOf(query.options.costModel).shown(remaining) - best) < 1e-6);
  }
}

TEST_CASE("ends off the grid and bad weights are refused") {
  Pathfinder finder(Grid(2, 1, {1, 1}));
  CHECK(finder.solve({{2, 0}, {{0, 0}}, {}}) == Refusal::BadEnds);
  CHECK(finder.solve({{0, 0}, {{0, -1}}, {}}) == Refusal::BadEnds);
  CHECK(finder.solve({{0, 0}, {}, {}}) == Refusal::BadEnds);
  Options options;
  options.weight = std::nan("");
  CHECK(finder.solve({{0, 0}, {{1, 0}}, options}) == Refusal::BadWeight);
  CHECK(finder.solve({{0, 0}, {{1, 0}}, {.mistakes = {}, .size = 0}}) == Refusal::BadSize);
}

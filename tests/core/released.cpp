// A program written against the first release: its include paths and names must keep compiling.
#include <catch2/catch_test_macros.hpp>

#include "grid/area.hpp"
#include "grid/grid.hpp"
#include "grid/moves.hpp"
#include "grid/point.hpp"
#include "maze/formats.hpp"
#include "maze/generators.hpp"
#include "maze/maze.hpp"
#include "search/pathfinder.hpp"
#include "search/query.hpp"
#include "search/replanner.hpp"

using namespace starmaze;

namespace {

template <class... Enum>
constexpr bool countsFromZero(Enum... values) {
  int next = 0;
  return ((static_cast<int>(values) == next++) && ...);
}

}  // namespace

static_assert(countsFromZero(Algorithm::AStar, Algorithm::Dijkstra, Algorithm::BreadthFirst,
                             Algorithm::DepthFirst, Algorithm::Greedy, Algorithm::JumpPoint,
                             Algorithm::Bidirectional, Algorithm::Rectangles, Algorithm::Hierarchical,
                             Algorithm::DStarLite));
static_assert(countsFromZero(Diagonal::Never, Diagonal::NoCorners, Diagonal::OneCorner, Diagonal::Always));
static_assert(countsFromZero(CostModel::Exact, CostModel::Textbook));
static_assert(countsFromZero(Heuristic::Auto, Heuristic::Manhattan, Heuristic::Octile, Heuristic::Chebyshev,
                             Heuristic::Euclidean, Heuristic::Zero));
static_assert(countsFromZero(TieBreak::Last, TieBreak::First, TieBreak::Closest, TieBreak::Straight));
static_assert(countsFromZero(Status::Found, Status::Partial, Status::Unreachable, Status::StartBlocked,
                             Status::GoalBlocked));
static_assert(countsFromZero(Refusal::None, Refusal::UnevenTerrain, Refusal::Diagonal, Refusal::Heuristic,
                             Refusal::Weight, Refusal::TieBreak, Refusal::Mistakes, Refusal::Overestimate,
                             Refusal::BadWeight, Refusal::BadEnds));
static_assert(countsFromZero(MazeKind::Random, MazeKind::Backtracker, MazeKind::Prim, MazeKind::Division,
                             MazeKind::Rooms, MazeKind::Caves, MazeKind::Warehouse));
static_assert(countsFromZero(ReadFault::kNoMaze, ReadFault::kTooLarge, ReadFault::kRaggedRow,
                             ReadFault::kBadSymbol, ReadFault::kTwoStarts, ReadFault::kBadHeader,
                             ReadFault::kCutShort, ReadFault::kExtraRow, ReadFault::kBadScenario));

TEST_CASE("released: Grid") {
  Grid grid(3, 2, {1, 1, 0, 1, 1, 1});
  grid.setCost({0, 1}, 5);
  CHECK((grid.width() == 3 && grid.height() == 2 && grid.cellCount() == 6));
  CHECK(grid.bounds() == Area{0, 0, 2, 1});
  const CellIndex cell = grid.indexOf({0, 1});
  CHECK((grid.cost(cell) == 5 && grid.cost(Point{0, 1}) == 5 && grid.row(1)[0] == 5));
  CHECK((!grid.isFree({2, 0}) && !grid.isEven() && grid.cheapest() == 1));
  CHECK(grid.moves({0, 0}, Diagonal::Never) == (only(East) | only(South)));
  CHECK(has(grid.freeNeighbours()[0], SouthEast));
  CHECK(withinLimits(kMaxSide, kMaxCells / kMaxSide));
}

TEST_CASE("released: Pathfinder, at once and over frames") {
  Pathfinder finder(Grid(3, 2, {1, 1, 0, 1, 1, 1}));
  const Options options{Algorithm::AStar,
                        Diagonal::Always,
                        CostModel::Textbook,
                        Heuristic::Auto,
                        1,
                        TieBreak::Last,
                        Mistakes{false, false, false},
                        false};
  const Query query{.start = {0, 0}, .goals = {{2, 1}}, .options = options};
  REQUIRE(finder.solve(query) == Refusal::None);
  const auto [status, cost, waypoints, expanded, guaranteed] = Result(finder.result());
  CHECK((status == Status::Found && cost == 24 && expanded == 3 && guaranteed));
  CHECK(waypoints == std::vector<Point>{{0, 0}, {1, 1}, {2, 1}});
  CHECK(finder.expanded() == 3);

  REQUIRE(finder.start(query) == Refusal::None);
  finder.advance(1);
  CHECK((finder.expanded() == 1 && !finder.done()));
  finder.advance(kUnlimited);
  CHECK((finder.done() && finder.result().cost == 24));

  REQUIRE(finder.start(query) == Refusal::None);
  finder.setCost({1, 1}, 0);
  CHECK((finder.done() && finder.grid().cost(Point{1, 1}) == 0));
}

TEST_CASE("released: Replanner") {
  Pathfinder finder(Grid(3, 2, {1, 1, 1, 1, 1, 1}));
  Query query{{0, 0}, {{2, 0}}, {}};
  query.options.algorithm = Algorithm::DStarLite;
  REQUIRE(refusalOf(query, finder.grid()) == Refusal::None);
  const std::shared_ptr<Replanner> plan = Replanner::create(finder, query);
  CHECK(!plan->advance(1));
  CHECK(plan->solve().cost == 2);
  CHECK(plan->repaired() == std::vector<CellIndex>{2, 1, 0});
  finder.setCost({1, 0}, 0);
  plan->moveTo({0, 1});
  CHECK(plan->solve().cost == 3);
}

TEST_CASE("released: maze/") {
  const Read<Maze> plain = readPlainMaze("S#\n.E");
  const auto& [width, height, costs, start, goals] = plain.value;
  CHECK(
      (!plain.error && width == 2 && height == 2 && costs[1] == 0 && start == Point{} && goals.size() == 1));
  const ReadError error = readMovingAiMap("nonsense").error.value();
  CHECK((error.fault == ReadFault::kBadHeader && error.line == 1 && error.found == error.expected));

  const Read<std::vector<Scenario>> read = readScenarios("version 1\n3 a.map 4 5 0 0 1 0 1");
  const Scenario& one = read.value.at(0);
  CHECK((one.line == 2 && one.bucket == 3 && one.map == "a.map" && one.width == 4 && one.height == 5));
  CHECK((one.start != one.goal && one.tolerance > 0 && matchesPublished(one, one.length)));

  const Recipe recipe{.kind = MazeKind::Caves, .width = 9, .height = 8, .seed = 1, .density = 0.4};
  CHECK(generateMaze(recipe).value().costs.size() == 72);
}

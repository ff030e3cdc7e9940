#include <catch2/catch_test_macros.hpp>

#include "oracle.hpp"
#include "prepared/preparation.hpp"

namespace starmaze {
namespace {

PreparedMap prepareInSlices(const Maze& maze, const PrepareOptions& options) {
  Preparation preparation(maze, options);
  bool progressFell = false;
  for (double before = 0; !preparation.done(); before = preparation.progress()) {
    preparation.advance(500);
    progressFell = progressFell || preparation.progress() < before;
  }
  REQUIRE(!progressFell);
  return preparation.finish();
}

enum Regime : std::uint8_t { SomeLabels, SomePaths, Everything, FewLandmarks, AllLandmarks };

Regime regimeOf(const prepared::CornerRoutes& routes) {
  const prepared::Index& index = routes.index();
  if (index.labels.count() < index.corners.count()) return SomeLabels;
  return index.unpacker.count() < index.corners.count() ? SomePaths : Everything;
}

Regime regimeOf(const prepared::LatticeRoutes& routes) {
  return routes.overlay().table.landmarks() < prepared::LandmarkTable::kMost ? FewLandmarks : AllLandmarks;
}

/// Returns which index it got.
Regime checkAgainstOracle(oracle::Dice& roll, const Maze& maze, std::int64_t bytes) {
  Options options;
  options.diagonal = static_cast<Diagonal>(roll(2));
  options.costModel = static_cast<CostModel>(roll(3));
  PreparedMap map = prepareInSlices(maze, {options.diagonal, options.costModel, bytes});
  for (int each = 0; each < 4; ++each) {
    const Query query{roll.cellOf(maze), {roll.cellOf(maze)}, options};
    CAPTURE(each);
    REQUIRE(
        oracle::isRight(maze, query, map.solve(query.start, query.goals[0]), oracle::shortest(maze, query)));
  }
  return std::visit([](const auto& routes) { return regimeOf(*routes); }, map.routes());
}

TEST_CASE("prepared maps agree with the oracle, whatever memory they have") {
  oracle::Dice roll(16);
  std::array<int, AllLandmarks + 1> seen{};
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const Maze maze = oracle::randomMaze(roll, 24, false);
    const Regime regime =
        checkAgainstOracle(roll, maze, std::ssize(maze.costs) * roll(roll(2) == 0 ? 60 : 200));
    if (std::ranges::count(maze.costs, 0) > 10) ++seen[regime];
  }
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    ++seen[checkAgainstOracle(roll, oracle::randomMaze(roll, 44, true), roll(2) * 1'000'000)];
  }
  CAPTURE(seen);
  CHECK(std::ranges::min(seen) >= 3);
}

TEST_CASE("a prepared map's earlier queries never show in a later one") {
  // Two rooms with no door, each with a wall to go round.
  const Maze maze{7, 3, {1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1}, {}, {}};
  PreparedMap map = prepareInSlices(maze, {});
  int wrong = 0;
  for (int round = 0; round < 2000; ++round) {
    wrong += static_cast<int>(map.solve({0, 0}, {2, 0}).cost != 6);
    wrong += static_cast<int>(map.solve({4, 0}, {2, 0}).status != Status::Unreachable);
    if (round % 3 == 0) wrong += static_cast<int>(map.solve({6, 0}, {4, 1}).cost != 5);
  }
  CHECK(wrong == 0);
}

TEST_CASE("a preparation refuses cut corners") {
  CHECK_THROWS_AS(Preparation({1, 1, {1}, {}, {}}, {Diagonal::OneCorner}), std::invalid_argument);
}

}  // namespace
}  // namespace starmaze

#include <catch2/catch_test_macros.hpp>
#include <tuple>

#include "algorithms/hpa/hierarchy.hpp"
#include "algorithms/rsr/rectangles.hpp"
#include "algorithms/theta/theta.hpp"
#include "engine/frontier.hpp"
#include "grid/path.hpp"
#include "oracle.hpp"

using namespace starmaze;
using oracle::openFloor;

TEST_CASE("the open list's ring and heap together keep one order") {
  oracle::Dice roll(1);
  OpenList list;
  for (const int spread : {3, 20'000, 60'000'000, 2'000'000'000}) {
    list.clear();
    list.expect({0, 2 * kExactLengths.diagonal});
    std::set<std::tuple<Cost, std::uint32_t, int>> sorted;
    Cost latest = Cost{1} << 40;
    for (int pushed = 1; pushed < 10'000; ++pushed) {
      const Rank rank{latest + roll(spread) - (roll(20) == 0 ? spread : 0),
                      static_cast<std::uint32_t>(roll(10) == 0 ? roll(3) : 0)};
      list.push(nodeAt({pushed, 0}), rank);
      sorted.emplace(rank.key, rank.tie, -pushed);
      while (!sorted.empty() && roll(9) < 4) {
        const auto [key, tie, recency] = sorted.extract(sorted.begin()).value();
        if (list.top().key != key || cellOf(list.pop()).x != -recency)
          FAIL("out of order at spread " << spread);
        latest = key;
      }
    }
    CHECK(list.entries().size() == sorted.size());
  }
}

TEST_CASE("the open list keeps its order when keys fall far below the ring and rise again") {
  oracle::Dice roll(2);
  OpenList list;
  std::set<std::pair<Cost, int>> sorted;
  constexpr int kCell = 16'000'000;
  Cost latest = 0;
  for (int pushed = 1; pushed < 16'000; ++pushed) {
    const Cost key = latest + (roll(3) - (pushed / 2000 % 2)) * Cost{kCell} + roll(2);
    list.push(nodeAt({pushed, 0}), {key + (Cost{1} << 40)});
    sorted.emplace(key, -pushed);
    while (!sorted.empty() && roll(9) < 4) {
      const auto [least, recency] = sorted.extract(sorted.begin()).value();
      if (cellOf(list.pop()).x != -recency) FAIL("out of order after " << pushed);
      latest = least;
    }
  }
  CHECK(list.entries().size() == sorted.size());
}

TEST_CASE("a node table forgets everything on reset, even when its floor wraps round") {
  const Grid grid = openFloor(100, 1);
  NodeTable table;
  for (int search = 0; search < 100; ++search) {
    table.reset(roomFor(grid, false));
    for (int cell = 0; cell < 100; ++cell) {
      if (table[cell].isSeen() || table[cell].isClosed()) FAIL("cell " << cell << " in search " << search);
    }
    table.open(search, kNoPath / 4, NorthEast);
    table.close(search);
    CHECK(table[search].g() == kNoPath / 4);
    CHECK(table[search].isClosed());
    CHECK(table[search].arrival() == NorthEast);
  }
}

TEST_CASE("an edit rebuilds only the chunks that it touches") {
  Map map(openFloor(128, 128));
  auto& hierarchy = map.cache<Hierarchy>(Diagonal::Always, CostModel::Exact);
  CHECK(&hierarchy != &map.cache<Hierarchy>(Diagonal::Always, CostModel::Textbook));
  // A chunk that is worked out again loses the mark put on it here.
  const auto rebuiltAfter = [&](Point edit) {
    map.setCost(edit, 2);
    int rebuilt = 0;
    const auto mark = [&](Point at) {
      rebuilt += static_cast<int>(
          std::exchange(const_cast<Chunk&>(hierarchy.chunkAt(at)).fares[0].straight, 1) != 1);
    };
    map.grid().bounds().forEach(mark, hierarchy.chunkSide());
    return rebuilt;
  };
  CHECK(rebuiltAfter({0, 0}) == 64);
  CHECK(rebuiltAfter({20, 20}) == 1);
  CHECK(rebuiltAfter({16, 20}) == 2);
  CHECK(rebuiltAfter({31, 31}) == 4);
}

TEST_CASE("scratch memory is lent to one search at a time, and then again") {
  const Grid grid = openFloor(4, 4);
  Scratch scratch;
  auto first = scratch.borrow(roomFor(grid, false));
  const auto second = scratch.borrow(roomFor(grid, false));
  CHECK(first != second);
  const std::weak_ptr<Frontier> returned = std::exchange(first, nullptr);
  const auto third = scratch.borrow(roomFor(grid, true));
  CHECK(third == returned.lock());
}

TEST_CASE("a leg may lie at any angle") {
  std::vector<Point> corners{{0, 0}, {2, 1}, {4, 2}, {5, 3}};
  keepTurningPoints(corners);
  CHECK(corners == std::vector<Point>{{0, 0}, {4, 2}, {5, 3}});
  CHECK(countSteps(corners) == 5);
  CHECK(kAtAnyAngle.costOfPath(corners, openFloor(6, 4), CostModel::Exact) == std::sqrt(20) + std::sqrt(2));
}

TEST_CASE("a doorway does not cut a room in two") {
  Grid grid = openFloor(9, 10);
  for (int x = 0; x < 9; ++x) grid.setCost({x, 0}, x == 4 ? 1 : 0);
  const std::vector<Area> rooms = Rectangles(grid).within(grid.bounds());
  REQUIRE(rooms.size() == 1);
  CHECK(rooms[0].width() * rooms[0].height() == 81);
}

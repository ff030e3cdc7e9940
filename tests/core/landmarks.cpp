#include "grid/estimate/landmarks.hpp"

#include <catch2/catch_test_macros.hpp>

#include "oracle.hpp"

namespace starmaze {
namespace {

Cost exactly(Cost straights, Cost diagonals) {
  return straights * kExactLengths.straight + diagonals * kExactLengths.diagonal;
}

TEST_CASE("packed costs that fit keep their order and their exact differences") {
  oracle::Dice roll(26);
  const CostPacking packing(exactly(17'000, 0), {Diagonal::NoCorners});
  int wrong = 0;
  for (int round = 0; round < 20'000; ++round) {
    const auto anyCost = [&] {
      const int diagonals = roll(18'000);
      return exactly(roll(26'000 - diagonals * 10 / 7), diagonals);
    };
    const auto [low, high] = std::minmax({anyCost(), anyCost()});
    wrong += static_cast<int>(packing.unpack(packing.pack(high) - packing.pack(low)) != high - low);
  }
  CHECK(wrong == 0);
}

TEST_CASE("however great packed costs are, a move changes them by no more than it costs") {
  oracle::Dice roll(27);
  int wrong = 0;
  for (const Cost dearest : {exactly(100, 0), exactly(1'000'000, 0), exactly(4'000'000'000, 0)}) {
    const CostPacking packing(dearest, {Diagonal::NoCorners});
    for (int round = 0; round < 5000; ++round) {
      const Cost here = exactly(roll(1 << roll(24)), roll(1 << roll(22)));
      const Cost move = roll(2) == 0 ? exactly(1 + roll(3), 0) : exactly(0, 1 + roll(3));
      wrong += static_cast<int>(packing.unpack(packing.pack(here + move) - packing.pack(here)) > move);
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("landmarks are built on first use, outlast rises, and are built once more after a burst of falls") {
  Map map(Grid(9, 9, std::vector<std::uint8_t>(81, 3)));
  Scratch scratch;
  Options options;
  const Task task{map, scratch, options, {}, {}};
  CHECK(landmarksFor(task, Freshness::Sound) == nullptr);

  options.heuristic = Heuristic::Landmarks;
  const auto first = landmarksFor(task, Freshness::Sound);
  CHECK(first->costs.capacity() * sizeof(Landmarks::Costs) == 32 * 81);
  map.setCost({1, 1}, 0);
  map.setCost({2, 1}, 4);
  CHECK(landmarksFor(task, Freshness::Sound) == first);

  map.setCost({1, 1}, 200);
  map.setCost({3, 1}, 1);
  const auto second = landmarksFor(task, Freshness::Sound);
  CHECK(second != first);
  CHECK(landmarksFor(task, Freshness::Current) == second);
  map.setCost({4, 1}, 0);
  CHECK(landmarksFor(task, Freshness::Current) != second);
}

}  // namespace
}  // namespace starmaze

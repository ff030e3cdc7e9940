#include "maze/formats.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>
#include <string>
#include <tuple>

namespace starmaze {
namespace {

using Costs = std::vector<std::uint8_t>;
using Rejection = std::tuple<ReadFault, int, std::int64_t, std::int64_t>;

template <class T>
Rejection refusal(const Read<T>& read) {
  const ReadError error = read.error.value_or(ReadError{.line = -1});
  return {error.fault, error.line, error.found, error.expected};
}

Scenario withLength(const std::string& length) {
  const std::string text = "0 a.map 0 0 5 5 " + length;
  Scenario scenario = readScenarios(text).value.at(0);
  scenario.map = {};
  return scenario;
}

TEST_CASE("plain maze text gives costs and ends, however its lines end") {
  const std::string_view text = GENERATE("S.#9\nG2.E", "S.#9\r\nG2.E\r\n", "S.#9\rG2.E\r",
                                         "\xEF\xBB\xBFS.#9\nG2.E", "\n  S.#9 \n\n\tG2.E\n\n");
  const auto [maze, error] = readPlainMaze(text);
  REQUIRE_FALSE(error);
  CHECK(maze.width == 4);
  CHECK(maze.height == 2);
  CHECK(maze.costs == Costs{1, 1, 0, 9, 1, 2, 1, 1});
  CHECK(maze.start == Point{0, 0});
  CHECK(maze.goals == std::vector<Point>{{0, 1}, {3, 1}});
}

TEST_CASE("broken maze text names the fault and the line") {
  CHECK(refusal(readPlainMaze("")) == Rejection{ReadFault::kNoMaze, 1, 0, 0});
  CHECK(refusal(readPlainMaze("...\r\n\r\n..")) == Rejection{ReadFault::kRaggedRow, 3, 2, 3});
  CHECK(refusal(readPlainMaze("...\n.?.")) == Rejection{ReadFault::kBadSymbol, 2, 2, 0});
  CHECK(refusal(readPlainMaze("S..\n...\n..S")) == Rejection{ReadFault::kTwoStarts, 3, 0, 0});
  CHECK(refusal(readPlainMaze(std::string(kMaxSide + 1, '.'))) ==
        Rejection{ReadFault::kTooLarge, 1, kMaxSide + 1, 1});
  CHECK(readPlainMaze(std::string(kMaxSide, '.')).value.width == kMaxSide);
}

TEST_CASE("a Moving AI map has walls and floor, and its S is no start") {
  const std::string_view text = GENERATE("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                                         "Type octile\r\nWidth\t4\r\nHeight 2\r\nMAP\r\n.GS@\r\nOTW.");
  const auto [maze, error] = readMovingAiMap(text);
  REQUIRE_FALSE(error);
  CHECK(maze.width == 4);
  CHECK(maze.costs == Costs{1, 1, 1, 0, 0, 0, 0, 1});
  CHECK_FALSE(maze.start);
  CHECK(maze.goals.empty());
}

TEST_CASE("a broken Moving AI map names the fault and the line") {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  CHECK(refusal(readMovingAiMap(header + "..\n")) == Rejection{ReadFault::kCutShort, 5, 1, 2});
  CHECK(refusal(readMovingAiMap(header + "..\n..\n..")) == Rejection{ReadFault::kExtraRow, 7, 0, 2});
  CHECK(refusal(readMovingAiMap(header + "..\n.#")) == Rejection{ReadFault::kBadSymbol, 6, 2, 0});
  CHECK(refusal(readMovingAiMap("type octile\nheight -2")) == Rejection{ReadFault::kBadHeader, 2, 0, 0});
  CHECK(refusal(readMovingAiMap("type x\nheight 2\nheight 2")) == Rejection{ReadFault::kBadHeader, 3, 0, 0});
  CHECK(refusal(readMovingAiMap("type octile\nheight 4294967297\nwidth 2\nmap\n..")) ==
        Rejection{ReadFault::kTooLarge, 3, 2, 4'294'967'297});
}

TEST_CASE("scenarios are read with tabs or spaces, with a version or without") {
  const auto [text, width] = GENERATE(table<std::string_view, int>({
      {"version 1\n3\tmy maps/a.map\t9\t8\t1\t2\t4\t5\t4.24264\n", 9},
      {"version 1.0\r\n3 my maps/a.map 9 8 1 2 4 5 4.24\r\n\r\n", 9},
      {"\n3 my maps/a.map 1 2 4 5 4.24264069", 0},
  }));
  const auto scenarios = readScenarios(text).value;
  REQUIRE(scenarios.size() == 1);
  CHECK(scenarios[0].line == 2);
  CHECK(scenarios[0].bucket == 3);
  CHECK(scenarios[0].map == "my maps/a.map");
  CHECK(scenarios[0].width == width);
  CHECK(scenarios[0].start == Point{1, 2});
  CHECK(scenarios[0].goal == Point{4, 5});
  CHECK(std::abs(scenarios[0].length - 4.242640687119285) <= scenarios[0].tolerance);
}

TEST_CASE("the tolerance follows the printed digits") {
  const auto liesBetween = [](double tolerance, double low, double high) {
    return tolerance >= low && tolerance < high;
  };
  CHECK(liesBetween(withLength("7.41").tolerance, 0.004, 0.01));
  CHECK(liesBetween(withLength("7.41421356").tolerance, 0, 0.00000356));
  CHECK(liesBetween(withLength("7").tolerance, 0, 0.07));
  CHECK(liesBetween(withLength("3892.6").tolerance, 0.004, 0.03));
}

TEST_CASE("a length of 0 between two cells means no path") {
  CHECK(std::isinf(withLength("0").length));
  CHECK(std::isinf(withLength("0.00").length));
  CHECK(withLength("7").length == 7);
  CHECK(readScenarios("0 a.map 5 5 5 5 0").value.at(0).length == 0);
}

TEST_CASE("a broken scenario names its line") {
  const std::string line = GENERATE("0 a.map 9 9 1 1 2", "0 a.map 9 9 1 1 2 -2 1", "0 a.map 9 9 1 1 2 2 1.x",
                                    "0 9 9 1 1 2 2 1", "0 a.map 9 9 1 1 2 4294967298 1");
  CHECK(refusal(readScenarios("version 1\n0 a.map 9 9 1 1 2 2 1.41\n" + line)) ==
        Rejection{ReadFault::kBadScenario, 3, 0, 0});
  CHECK(readScenarios("version 1\n").error);
}

}  // namespace
}  // namespace starmaze

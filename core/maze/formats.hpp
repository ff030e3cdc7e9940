#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace starmaze {

enum class ReadFault : std::uint8_t {
  kNoMaze,
  kTooLarge,   ///< `found` is the width and `expected` the height.
  kRaggedRow,  ///< The row has `found` cells, not `expected`.
  kBadSymbol,  ///< `found` is the column, counted from 1.
  kTwoStarts,
  kBadHeader,
  kCutShort,  ///< The map has `found` rows, not `expected`.
  kExtraRow,  ///< The map has more rows than `expected`.
  kBadScenario,
};

struct ReadError {
  ReadFault fault = ReadFault::kNoMaze;
  int line = 0;  ///< Counted from 1.
  std::int64_t found = 0;
  std::int64_t expected = 0;
};

/// `value` is empty when there is an `error`.
template <class T>
struct Read {
  T value{};
  std::optional<ReadError> error{};
};

// Every reader takes any line ending and a byte order mark, and skips blank lines and blanks around a line.
// None allocates for a maze before it knows that the maze is within the limits.

/// `.` floor, `#` wall, `S` the start, `E` or `G` a goal, `2` to `9` terrain.
Read<Maze> readPlainMaze(std::string_view text);

/// A `.map` of the Moving AI benchmarks (Sturtevant, 2012). It has no start and no goal.
Read<Maze> readMovingAiMap(std::string_view text);

/// A query with its published answer, for eight directions and no corner cut.
struct Scenario {
  int line = 0;
  int bucket = 0;
  std::string_view map;  ///< Points into the text that was read.
  int width = 0;         ///< The map's; 0 where the file has no version line.
  int height = 0;
  Point start;
  Point goal;
  double length = 0;     ///< Infinite where the goal cannot be reached.
  double tolerance = 0;  ///< How far the true length may lie from the printed one.
};

/// A `.scen` of the Moving AI benchmarks.
Read<std::vector<Scenario>> readScenarios(std::string_view text);

}  // namespace starmaze

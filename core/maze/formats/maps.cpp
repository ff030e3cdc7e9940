#include <utility>

#include "maze/formats.hpp"
#include "maze/formats/lines.hpp"

namespace starmaze {
namespace {

constexpr int kNotACell = -1;

Read<Maze> refuse(ReadFault fault, const Lines& lines, std::int64_t found = 0, std::int64_t expected = 0) {
  return {.error = ReadError{.fault = fault, .line = lines.number(), .found = found, .expected = expected}};
}

int plainCost(char symbol) {
  if (symbol == '#') return 0;
  if (symbol == '.' || symbol == 'S' || symbol == 'E' || symbol == 'G') return 1;
  return symbol >= '2' && symbol <= '9' ? symbol - '0' : kNotACell;
}

/// S is swamp and E a warehouse's emitter, which can be walked on; W is water, which cannot.
int movingAiCost(char symbol) {
  if (symbol == '.' || symbol == 'G' || symbol == 'S' || symbol == 'E') return 1;
  return symbol == '@' || symbol == 'O' || symbol == 'T' || symbol == 'W' ? 0 : kNotACell;
}

/// Reads the rest of the text as exactly `height` rows of `width` cells.
Read<Maze> readRows(Lines lines, std::int64_t width, std::int64_t height, bool plain) {
  if (!withinLimits(width, height)) return refuse(ReadFault::kTooLarge, lines, width, height);
  Maze maze;
  maze.width = static_cast<int>(width);
  maze.height = static_cast<int>(height);
  maze.costs.resize(static_cast<std::size_t>(width * height));
  auto cell = maze.costs.begin();
  for (int y = 0; y < height; ++y) {
    const std::string_view row = lines.next();
    const auto length = static_cast<std::int64_t>(row.size());
    if (row.empty()) return refuse(ReadFault::kCutShort, lines, y, height);
    if (length != width) return refuse(ReadFault::kRaggedRow, lines, length, width);
    for (int x = 0; x < width; ++x) {
      const char symbol = row[x];
      const int cost = plain ? plainCost(symbol) : movingAiCost(symbol);
      if (cost == kNotACell) return refuse(ReadFault::kBadSymbol, lines, x + 1);
      *cell++ = static_cast<std::uint8_t>(cost);
      if (!plain || symbol < 'E') continue;
      if (symbol != 'S') {
        maze.goals.push_back({x, y});
      } else if (std::exchange(maze.start, Point{x, y})) {
        return refuse(ReadFault::kTwoStarts, lines);
      }
    }
  }
  if (!lines.next().empty()) return refuse(ReadFault::kExtraRow, lines, 0, height);
  return {.value = std::move(maze)};
}

}  // namespace

Read<Maze> readPlainMaze(std::string_view text) {
  Lines ahead(text);
  const auto width = static_cast<std::int64_t>(ahead.next().size());
  if (width == 0) return refuse(ReadFault::kNoMaze, ahead);
  std::int64_t height = 1;
  while (!ahead.next().empty()) ++height;
  return readRows(Lines(text), width, height, true);
}

Read<Maze> readMovingAiMap(std::string_view text) {
  Lines lines(text);
  std::string_view line = lines.next();
  if (!isKeyword(takeFirstWord(line), "type")) return refuse(ReadFault::kBadHeader, lines);
  std::int64_t width = 0;
  std::int64_t height = 0;
  while (width == 0 || height == 0) {
    line = lines.next();
    const std::string_view name = takeFirstWord(line);
    const bool isWidth = isKeyword(name, "width");
    std::int64_t& side = isWidth ? width : height;
    if (side != 0 || (!isWidth && !isKeyword(name, "height"))) return refuse(ReadFault::kBadHeader, lines);
    side = wholeNumber(line).value_or(0);
    if (side == 0) return refuse(ReadFault::kBadHeader, lines);
  }
  if (!withinLimits(width, height)) return refuse(ReadFault::kTooLarge, lines, width, height);
  if (!isKeyword(lines.next(), "map")) return refuse(ReadFault::kBadHeader, lines);
  return readRows(lines, width, height, false);
}

}  // namespace starmaze

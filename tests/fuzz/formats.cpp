// Any text gives a sound maze or an error with its line, never a crash.
#include "maze/formats.hpp"

#include <algorithm>
#include <cstdlib>

namespace starmaze {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void checkLine(int line, std::string_view text) {
  const auto breaks = std::count_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
  require(line >= 1 && line <= breaks + 1);
}

void check(const Read<Maze>& read, std::string_view text) {
  if (read.error) {
    checkLine(read.error->line, text);
    return;
  }
  const Maze& maze = read.value;
  require(withinLimits(maze.width, maze.height));
  require(maze.costs.size() == static_cast<std::size_t>(maze.width) * maze.height);
  const auto isFloor = [&](Point cell) { return maze.costs.at(cell.y * maze.width + cell.x) == 1; };
  require(!maze.start || isFloor(*maze.start));
  require(std::all_of(maze.goals.begin(), maze.goals.end(), isFloor));
}

void check(const Read<std::vector<Scenario>>& read, std::string_view text) {
  require(read.value.empty() == read.error.has_value());
  if (read.error) checkLine(read.error->line, text);
  for (const Scenario& scenario : read.value) {
    checkLine(scenario.line, text);
    require(text.find(scenario.map) != std::string_view::npos);
    require(scenario.length >= 0 && scenario.tolerance >= 0);
  }
}

}  // namespace
}  // namespace starmaze

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  starmaze::check(starmaze::readPlainMaze(text), text);
  starmaze::check(starmaze::readMovingAiMap(text), text);
  starmaze::check(starmaze::readScenarios(text), text);
  return 0;
}

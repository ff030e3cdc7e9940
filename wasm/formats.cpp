#include "maze/formats.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <string>

namespace starmaze {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

// Each function passes what it read to `receive`, in views that last only for that call.

void report(const ReadError& error, const val& refuse) {
  refuse(static_cast<int>(error.fault), error.line, static_cast<double>(error.found),
         static_cast<double>(error.expected));
}

/// Calls `receive(width, costs, ends)`; `ends` holds x and y of the start (-1 without one), then of each
/// goal.
void readMazeInto(const std::string& text, bool plain, const val& receive, const val& refuse) {
  auto [maze, error] = plain ? readPlainMaze(text) : readMovingAiMap(text);
  if (error) {
    report(*error, refuse);
    return;
  }
  std::vector<Point>& ends = maze.goals;
  ends.insert(ends.begin(), maze.start.value_or(Point{-1, -1}));
  receive(maze.width, typed_memory_view(maze.costs.size(), maze.costs.data()),
          typed_memory_view(ends.size() * 2, &ends.front().x));
}

/// Calls `receive(map, wholeNumbers, length, tolerance)` for each scenario.
void readScenariosInto(const std::string& text, const val& receive, const val& refuse) {
  const auto [scenarios, error] = readScenarios(text);
  if (error) report(*error, refuse);
  for (const Scenario& one : scenarios) {
    const std::array whole{one.line,    one.bucket,  one.width,  one.height,
                           one.start.x, one.start.y, one.goal.x, one.goal.y};
    receive(std::string(one.map), typed_memory_view(whole.size(), whole.data()), one.length, one.tolerance);
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(formats) {
  emscripten::function("readMazeInto", &readMazeInto);
  emscripten::function("readScenariosInto", &readScenariosInto);
}

}  // namespace starmaze

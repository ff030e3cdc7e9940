#include "maze/generators.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace starmaze {
namespace {

/// Fills `costs` and returns the goal's index, or -1 for a recipe that is refused.
int generateInto(const emscripten::val& costs, int kind, int width, int height, std::uint32_t seed,
                 double density) {
  const auto maze = generateMaze({.kind = static_cast<MazeKind>(kind),
                                  .width = width,
                                  .height = height,
                                  .seed = seed,
                                  .density = density});
  if (!maze) return -1;
  costs.call<void>("set", emscripten::typed_memory_view(maze->costs.size(), maze->costs.data()));
  const Point goal = maze->goals.front();
  return goal.y * width + goal.x;
}

}  // namespace

EMSCRIPTEN_BINDINGS(generators) { emscripten::function("generateInto", &generateInto); }

}  // namespace starmaze

#include "maze/generators.hpp"

#include "maze/generators/kinds.hpp"

namespace starmaze {

std::optional<Maze> generateMaze(const Recipe& recipe) {
  const bool isShare = recipe.density >= 0 && recipe.density <= 1;
  if (!isShare || !withinLimits(recipe.width, recipe.height)) return std::nullopt;

  using namespace generators;
  const Point size{recipe.width, recipe.height};
  Random random(recipe.seed);
  switch (recipe.kind) {
    case MazeKind::Random:
      return scatter(size, recipe.density, random);
    case MazeKind::Backtracker:
      return backtracker(size, random);
    case MazeKind::Prim:
      return prim(size, random);
    case MazeKind::Division:
      return division(size, random);
    case MazeKind::Rooms:
      return rooms(size, random);
    case MazeKind::Caves:
      return caves(size, recipe.density, random);
    case MazeKind::Warehouse:
      return warehouse(size);
  }
  return std::nullopt;
}

}  // namespace starmaze

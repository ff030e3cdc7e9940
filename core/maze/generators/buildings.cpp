#include <initializer_list>

#include "maze/generators/canvas.hpp"
#include "maze/generators/kinds.hpp"

namespace starmaze::generators {
namespace {

constexpr int kNarrowestRoom = 3;
constexpr int kWallPerExtraDoor = 12;

/// Shelves along one axis of a warehouse, with an aisle on both sides of each.
struct Shelving {
  int shelf = 0;
  int aisle = 0;

  [[nodiscard]] int pitch() const { return shelf + aisle; }
  [[nodiscard]] int count(int side) const { return (side - aisle) / pitch(); }
  /// What is left over widens the two outer aisles.
  [[nodiscard]] int margin(int side) const { return (side - count(side) * pitch() + aisle) / 2; }
};

Shelving largestThatFits(int side, int wanted, std::initializer_list<Shelving> choices) {
  for (const Shelving choice : choices) {
    if (choice.count(side) >= wanted) return choice;
  }
  return {.shelf = 1, .aisle = 1};
}

}  // namespace

// Walls stand on odd rows and columns and doors on even ones, so no later wall can block a door.
Maze rooms(Point size, Random& random) {
  Maze maze = blank(size, kFloor);
  std::vector<Area> halls{{{}, size - Point{1, 1}}};
  while (!halls.empty()) {
    const Area hall = halls.back();
    halls.pop_back();
    const Point span = hall.size();
    const auto across = span.x >= span.y ? &Point::x : &Point::y;
    const auto along = span.x >= span.y ? &Point::y : &Point::x;
    const int places = (span.*across + 1) / 2 - kNarrowestRoom;
    // The fewer places a hall has for a wall, the likelier it is to stay one room.
    if (places <= random.below(4)) continue;

    const int line = hall.first.*across + kNarrowestRoom + 2 * random.below(places);
    Area wall = hall;
    wall.first.*across = wall.last.*across = line;
    paint(maze, wall, kWall);
    for (int doors = 1 + span.*along / kWallPerExtraDoor; doors > 0; --doors) {
      Point door = wall.first;
      door.*along += 2 * random.below((span.*along + 1) / 2);
      at(maze, door) = kFloor;
    }

    Area before = hall;
    Area after = hall;
    before.last.*across = line - 1;
    after.first.*across = line + 1;
    halls.push_back(before);
    halls.push_back(after);
  }
  return maze;
}

Maze warehouse(Point size) {
  Maze maze = blank(size, kFloor);
  const Shelving columns = largestThatFits(size.x, 2, {{40, 6}, {20, 3}, {10, 2}, {5, 1}, {2, 1}});
  const Shelving rows = largestThatFits(size.y, 4, {{4, 4}, {2, 2}});
  for (int row = 0; row < rows.count(size.y); ++row) {
    for (int column = 0; column < columns.count(size.x); ++column) {
      const Point corner{columns.margin(size.x) + column * columns.pitch(),
                         rows.margin(size.y) + row * rows.pitch()};
      paint(maze, {corner, corner + Point{columns.shelf - 1, rows.shelf - 1}}, kWall);
    }
  }
  return maze;
}

}  // namespace starmaze::generators

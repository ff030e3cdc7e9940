#include <algorithm>
#include <utility>

#include "maze/generators/canvas.hpp"
#include "maze/generators/kinds.hpp"

namespace starmaze::generators {
namespace {

/// Junctions on every second cell of solid rock. A perfect maze is a spanning tree of them.
class Lattice {
 public:
  explicit Lattice(Point cells) : maze_(blank(cells, kWall)), size_{(cells.x + 1) / 2, (cells.y + 1) / 2} {
    maze_.goals.front() = cellOf(size_ - Point{1, 1});
  }

  [[nodiscard]] Point size() const { return size_; }

  Point anyJunction(Random& random) const {
    const int x = random.below(size_.x);
    return {x, random.below(size_.y)};
  }

  /// A random neighbour that has been dug out, or one that has not.
  std::optional<Point> anyNeighbour(Point junction, std::uint8_t cost, Random& random) {
    std::array<Point, kSides.size()> choices;
    int count = 0;
    for (const Point side : kSides) {
      const Point next = junction + side;
      if (isInside(next, size_) && at(maze_, cellOf(next)) == cost) choices[count++] = next;
    }
    if (count == 0) return std::nullopt;
    return choices[random.below(count)];
  }

  /// Digs a straight passage.
  void join(Point a, Point b) {
    if (b.x < a.x || b.y < a.y) std::swap(a, b);
    paint(maze_, {cellOf(a), cellOf(b)}, kFloor);
  }

  Maze finish() { return std::move(maze_); }

 private:
  /// An even side has a cell to spare. It thickens the last wall, so the maze still reaches the edge.
  [[nodiscard]] Point cellOf(Point junction) const {
    const auto place = [](int index, int count, int side) {
      return index > 0 && index == count - 1 ? side - 1 : 2 * index;
    };
    return {place(junction.x, size_.x, maze_.width), place(junction.y, size_.y, maze_.height)};
  }

  Maze maze_;
  Point size_;
};

}  // namespace

Maze backtracker(Point size, Random& random) {
  Lattice lattice(size);
  std::vector trail{lattice.anyJunction(random)};
  lattice.join(trail.back(), trail.back());
  while (!trail.empty()) {
    if (const auto next = lattice.anyNeighbour(trail.back(), kWall, random)) {
      lattice.join(trail.back(), *next);
      trail.push_back(*next);
    } else {
      trail.pop_back();
    }
  }
  return lattice.finish();
}

Maze prim(Point size, Random& random) {
  Lattice lattice(size);
  const Point junctions = lattice.size();
  std::vector<bool> isListed(static_cast<std::size_t>(junctions.x) * junctions.y);
  std::vector<Point> frontier;
  const auto list = [&](Point junction) {
    if (!isInside(junction, junctions) || isListed[indexOf(junction, junctions.x)]) return;
    isListed[indexOf(junction, junctions.x)] = true;
    frontier.push_back(junction);
  };

  list(lattice.anyJunction(random));
  while (!frontier.empty()) {
    std::swap(frontier[random.below(static_cast<int>(frontier.size()))], frontier.back());
    const Point junction = frontier.back();
    frontier.pop_back();
    lattice.join(junction, lattice.anyNeighbour(junction, kFloor, random).value_or(junction));
    for (const Point side : kSides) list(junction + side);
  }
  return lattice.finish();
}

// Walls are what is left: each split digs its one door, and a chamber one junction wide is a corridor.
Maze division(Point size, Random& random) {
  Lattice lattice(size);
  std::vector<Area> chambers{{{}, lattice.size() - Point{1, 1}}};
  while (!chambers.empty()) {
    const Area chamber = chambers.back();
    chambers.pop_back();
    const Point span = chamber.size();
    if (span.x == 1 || span.y == 1) {
      lattice.join(chamber.first, chamber.last);
      continue;
    }
    const bool isUpright = span.x == span.y ? random.below(2) == 0 : span.x > span.y;
    const Point across = isUpright ? Point{1, 0} : Point{0, 1};
    const int doorX = random.below(span.x - across.x);
    const Point door = chamber.first + Point{doorX, random.below(span.y - across.y)};
    lattice.join(door, door + across);

    const auto axis = isUpright ? &Point::x : &Point::y;
    Area before = chamber;
    Area after = chamber;
    before.last.*axis = door.*axis;
    after.first.*axis = door.*axis + 1;
    chambers.push_back(before);
    chambers.push_back(after);
  }
  return lattice.finish();
}

}  // namespace starmaze::generators

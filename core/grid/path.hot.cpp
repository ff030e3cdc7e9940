#include "grid/path.hpp"

#include <cstdlib>

namespace starmaze {

Point bendBetween(Point from, Point to, Diagonal rule) {
  if (rule == Diagonal::Never) return {from.x, to.y};
  return from + stepTowards(from, to) * std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
}

void keepTurningPoints(std::vector<Point>& corners) {
  if (corners.empty()) return;
  std::size_t last = 0;
  Point heading;
  for (std::size_t next = 1; next < corners.size(); ++next) {
    const Point leg = corners[next] - corners[last];
    if (leg == Point{}) continue;
    const bool goesOn = leg.x * heading.y == leg.y * heading.x && leg.x * heading.x + leg.y * heading.y > 0;
    last += static_cast<std::size_t>(!goesOn);
    corners[last] = corners[next];
    heading = leg;
  }
  corners.resize(last + 1);
}

void eraseLoops(std::vector<Point>& corners, const Grid& grid, std::vector<std::uint8_t>& marks) {
  marks.resize(grid.cellCount() / 8 + 1);
  const auto byteOf = [&](Point at) -> std::uint8_t& { return marks[grid.indexOf(at) >> 3]; };
  const auto bitOf = [&](Point at) { return static_cast<std::uint8_t>(1U << (grid.indexOf(at) & 7)); };

  // The path so far is corners[0] to corners[last], and its cells are marked.
  std::size_t last = 0;
  byteOf(corners[0]) |= bitOf(corners[0]);
  for (std::size_t next = 1; next < corners.size(); ++next) {
    const Point end = corners[next];
    Point at = corners[last];
    for (const Point step = stepTowards(at, end); at != end;) {
      Point tip = at;
      at = at + step;
      if ((byteOf(at) & bitOf(at)) != 0) [[unlikely]] {
        for (; tip != at; tip = tip + stepTowards(tip, corners[last])) {
          byteOf(tip) ^= bitOf(tip);
          while (tip == corners[last]) --last;
        }
        corners[++last] = at;
      }
      byteOf(at) |= bitOf(at);
    }
    corners[++last] = end;
  }
  corners.resize(last + 1);

  Point at = corners[0];
  byteOf(at) = 0;
  for (const Point end : corners) {
    for (const Point step = stepTowards(at, end); at != end; byteOf(at) = 0) at = at + step;
  }
}

int countSteps(std::span<const Point> corners) {
  int steps = 0;
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    const Point offset = corners[leg] - corners[leg - 1];
    steps += std::max(std::abs(offset.x), std::abs(offset.y));
  }
  return steps;
}

double costOfPath(std::span<const Point> corners, const Grid& grid, CostModel model) {
  std::int64_t straight = 0;
  std::int64_t diagonal = 0;
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    const Point step = stepTowards(corners[leg - 1], corners[leg]);
    std::int64_t& prices = step.x != 0 && step.y != 0 ? diagonal : straight;
    if (grid.isEven()) {
      prices += std::int64_t{countSteps(corners.subspan(leg - 1, 2))} * grid.cheapest();
      continue;
    }
    for (Point at = corners[leg]; at != corners[leg - 1]; at = at - step) prices += grid.cost(at);
  }
  return costOfPrices(straight, diagonal, model);
}

}  // namespace starmaze

#include "search/path.hpp"

#include <cstdlib>
#include <numbers>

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
    const Point step = stepTowards(corners[last], corners[next]);
    if (step == Point{}) continue;
    last += static_cast<std::size_t>(step != heading);
    corners[last] = corners[next];
    heading = step;
  }
  corners.resize(last + 1);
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
  if (grid.isEven()) {
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
      const std::int64_t dx = std::abs(corners[leg].x - corners[leg - 1].x);
      const std::int64_t dy = std::abs(corners[leg].y - corners[leg - 1].y);
      straight += std::abs(dx - dy) * grid.cheapest();
      diagonal += std::min(dx, dy) * grid.cheapest();
    }
  } else {
    forEachStep(corners, [&](Point at, Direction direction) {
      (isDiagonal(direction) ? diagonal : straight) += grid.cost(at);
    });
  }
  if (model == CostModel::Textbook) return static_cast<double>(10 * straight + 14 * diagonal);
  return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

}  // namespace starmaze

#include "games/field.hpp"

#include "search/flood.hpp"
#include "search/path.hpp"

namespace starmaze {

void fieldInStrips(Pathfinder& finder, std::vector<Point> goals, const Rules& rules,
                   const std::function<void(const Field& strip)>& take) {
  Flood flood(finder.map(), finder.scratch(), rules, std::move(goals), Side::Backward);
  while (!flood.advance(kSlice)) {
  }

  const Grid& grid = finder.grid();
  const int rows = 2 * kMaxSide / grid.width();
  Field strip{grid.width(), {}, {}};
  for (int top = 0; top < grid.height(); top += rows) {
    const Area area = grid.bounds().overlap({0, top, grid.width(), top + rows - 1});
    strip.costs.resize(static_cast<std::size_t>(area.width()) * area.height());
    strip.directions.resize(strip.costs.size());
    double* cost = strip.costs.data();
    std::uint8_t* direction = strip.directions.data();
    area.forEach([&](Point at) {
      const Node node = flood.node(at);
      *cost++ = node.isSeen() ? costOfMoves(node.g(), rules) : std::numeric_limits<double>::infinity();
      *direction++ = flood.wayBack(at);
    });
    take(strip);
  }
}

Field fieldTo(Pathfinder& finder, std::vector<Point> goals, const Rules& rules) {
  Field field{finder.grid().width(), {}, {}};
  field.costs.reserve(finder.grid().cellCount());
  field.directions.reserve(finder.grid().cellCount());
  fieldInStrips(finder, std::move(goals), rules, [&](const Field& strip) {
    field.costs.insert(field.costs.end(), strip.costs.begin(), strip.costs.end());
    field.directions.insert(field.directions.end(), strip.directions.begin(), strip.directions.end());
  });
  return field;
}

std::vector<Reached> reachable(Pathfinder& finder, Point start, double budget, const Rules& rules) {
  std::vector<Reached> cells;
  for (Flood flood(finder.map(), finder.scratch(), rules, {start}, Side::Forward); !flood.isDone();) {
    flood.advance(1);
    const Point at = flood.lastSettled();
    const double cost = costOfMoves(flood.node(at).g(), rules);
    if (!(cost <= budget)) break;
    cells.push_back({at, cost});
  }
  return cells;
}

}  // namespace starmaze

#include "games/field.hpp"

#include "games/ruled_field.hpp"
#include "grid/path.hpp"
#include "grid/space/flood.hpp"

namespace starmaze {

void fieldInStrips(Pathfinder& finder, std::vector<Point> goals, const Rules& rules,
                   const std::function<void(const Field& strip)>& take) {
  if (isRuled(finder.map(), rules)) {
    ruledFieldInStrips(finder, std::move(goals), rules, take);
    return;
  }
  Flood flood(finder.map(), finder.scratch(), rules, std::move(goals), Side::Backward);
  while (!flood.advance(kSlice)) {
  }

  const Grid& grid = finder.grid();
  const NodeTable& records = flood.records();
  const int rows = kMaxSide / grid.width();
  Field strip{grid.width(), {}, {}};
  for (int top = 0; top < grid.height(); top += rows) {
    const Area area = grid.bounds().overlap({0, top, grid.width(), top + rows - 1});
    const int count = area.width() * area.height();
    strip.costs.assign(count, std::numeric_limits<double>::infinity());
    strip.directions.assign(count, Field::kNowhere);
    const CellIndex first = grid.indexOf({0, top});
    for (int cell = 0; cell < count; ++cell) {
      if (grid.cost(first + cell) == 0) continue;
      const Record known = records[first + cell];
      if (!known.isSeen()) continue;
      strip.costs[cell] = costOfMoves(known.g(), rules);
      strip.directions[cell] = Flood::wayBack(known);
    }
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
    field.portals.insert(field.portals.end(), strip.portals.begin(), strip.portals.end());
    field.isComplete = strip.isComplete;
  });
  return field;
}

std::vector<Reached> reachable(Pathfinder& finder, Point start, double budget, const Rules& rules,
                               bool* isComplete) {
  if (isRuled(finder.map(), rules)) return ruledReach(finder, start, budget, rules, isComplete);
  std::vector<Reached> cells;
  for (Flood flood(finder.map(), finder.scratch(), rules, {start}, Side::Forward); !flood.isDone();) {
    flood.advance(1);
    const Point at = flood.lastSettled();
    const double cost = costOfMoves(flood.record(at).g(), rules);
    if (!(cost <= budget)) break;
    cells.push_back({at, cost});
  }
  return cells;
}

}  // namespace starmaze

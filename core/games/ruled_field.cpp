#include "games/ruled_field.hpp"

#include "grid/rules/ruled_search.hpp"
#include "grid/space/flood.hpp"

namespace starmaze {

namespace {

RuledSearch floodFrom(Pathfinder& finder, const RuledGrid& grid, const Rules& rules,
                      std::vector<Point> sources, Side side) {
  std::erase_if(sources, [&](Point at) { return !grid.isFree(at); });
  const Options options = Flood::optionsFor(rules);
  return RuledSearch(
      {{*grid.map(), finder.scratch(), options, sources, {&Flood::kNowhere, 1}, {}, side}, grid});
}

}  // namespace

void ruledFieldInStrips(Pathfinder& finder, std::vector<Point> goals, const Rules& rules,
                        const std::function<void(const Field& strip)>& take) {
  const RuledGrid grid(finder.map(), rules);
  RuledSearch flood = floodFrom(finder, grid, rules, std::move(goals), Side::Backward);
  for (Recorder idle; !flood.done();) flood.advance(kSlice, idle);

  const int width = finder.grid().width();
  for (int y = 0; y < finder.grid().height(); ++y) {
    Field row{width,
              std::vector(width, std::numeric_limits<double>::infinity()),
              std::vector(width, Field::kNowhere),
              {},
              !flood.wasCut()};
    for (Point at{0, y}; at.x < width; ++at.x) {
      const Record known = flood.record(nodeAt(at));
      if (!known.isSeen()) continue;
      row.costs[at.x] = grid.tariff().shown(known.g());
      const Point next = cellOf(flood.parentOf(nodeAt(at)));
      if (areNeighbours(at, next)) {
        row.directions[at.x] = directionOf(next - at);
      } else if (next != at) {
        row.directions[at.x] = Field::kByPortal;
        row.portals.push_back({at, next});
      }
    }
    take(row);
  }
}

std::vector<Reached> ruledReach(Pathfinder& finder, Point start, double budget, const Rules& rules,
                                bool* isComplete) {
  const RuledGrid grid(finder.map(), rules, start);
  RuledSearch flood = floodFrom(finder, grid, rules, {start}, Side::Forward);
  const Cost most = grid.tariff().within(budget);
  std::vector<Reached> cells;
  for (Recorder idle; !flood.done();) {
    flood.advance(1, idle);
    const NodeId node = flood.progress().lastTaken;
    const Cost cost = flood.record(node).g();
    if (cost > most) break;
    cells.push_back({cellOf(node), grid.tariff().shown(cost)});
  }
  if (isComplete != nullptr && most == kLongestWay && flood.wasCut()) *isComplete = false;
  return cells;
}

}  // namespace starmaze

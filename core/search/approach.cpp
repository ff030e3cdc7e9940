#include "search/approach.hpp"

#include "grid/space/cells.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {
namespace {

constexpr int kPairsPerExpansion = 32;

/// The free cells that are nearest any of `walls`. None if finding them would take longer than a flood.
std::vector<Point> nearestFreeCells(const Grid& grid, const RuledGrid* ruled, std::span<const Point> walls) {
  std::vector<Point> cells;
  int least = INT32_MAX;
  int looksLeft = 2 * grid.cellCount() + 4096;
  for (int ring = 1; ring * ring <= least; ++ring) {
    for (const Point wall : walls) {
      if ((looksLeft -= 8 * ring) < 0) return {};
      for (int along = -ring; along < ring; ++along) {
        const int gap = ring * ring + along * along;
        Point offset{along, ring};
        for (int side = 0; side < 4 && gap <= least; ++side, offset = {-offset.y, offset.x}) {
          if (ruled != nullptr ? !ruled->isFree(wall + offset) : !grid.isFree(wall + offset)) continue;
          if (gap < least) cells.clear();
          least = gap;
          cells.push_back(wall + offset);
        }
      }
    }
  }
  return cells;
}

LinearDistance leastCostOn(const Grid& grid, const RuledGrid* ruled, const Options& options) {
  if (ruled == nullptr) return openFloorDistance(options, grid.cheapest());
  return openFloorDistance(options, 1).times(ruled->hasLinks() ? 0 : ruled->tariff().cheapest());
}

}  // namespace

Approach::Approach(const Grid& grid, const RuledGrid* ruled, const Query& query)
    : nearest_(nearestFreeCells(grid, ruled, query.goals)),
      leastCost_(leastCostOn(grid, ruled, query.options)),
      growsFromOpenCells_(traitsOf(query.options.algorithm).geometry->growsFromOpenCells),
      addsUp_(!query.options.mistakes.gIsDistance) {}

bool Approach::isOver(const Engine& engine) {
  allowance_ += kPairsPerExpansion;
  const std::optional<NodeId> best = engine.nearest();
  if (!best || !nearest_.contains(cellOf(*best))) return false;
  // Then nothing bounds the ways to come; nor is a cheapest one promised.
  if (!growsFromOpenCells_) return true;
  const Inspector& search = *engine.inspector(Side::Forward);
  const std::int64_t pairs = std::ssize(nearest_.all()) * static_cast<std::int64_t>(search.queuedCount());
  if (allowance_ < pairs) return false;
  allowance_ -= pairs;
  return !mayBeUndercut(search, search.stateOf(*best).g);
}

bool Approach::mayBeUndercut(const Inspector& search, Cost best) const {
  bool may = false;
  for (const Point rival : nearest_.all()) {
    if (may || search.stateOf(nodeAt(rival)).kind == NodeState::Kind::Closed) continue;
    search.forEachQueued([&](NodeId node) {
      const NodeState state = search.stateOf(node);
      may |= state.kind == NodeState::Kind::Open &&
             (!addsUp_ || state.g + leastCost_.between(cellOf(node), rival) < best);
    });
  }
  return may;
}

}  // namespace starmaze

#include "algorithms/hpa/hpa.hpp"

#include "algorithms/hpa/corridor.hpp"

#include "grid/estimate/distance.hpp"
#include "grid/path.hpp"

namespace starmaze {
namespace {

Hierarchy& hierarchyOf(const Map& map, const Options& options) {
  return map.cache<Hierarchy>(options.diagonal, options.costModel);
}

}  // namespace

void ChunkEntrances::prepare(const Map& map, const Options& options) { hierarchyOf(map, options).prepare(); }

Structure ChunkEntrances::structure(const Map& map, const Options& options, const Area& area) {
  const Hierarchy& hierarchy = hierarchyOf(map, options);
  const int side = hierarchy.chunkSide();
  Structure found{{}, side, {}};
  const auto listChunk = [&](Point corner) {
    for (const Entrance& entrance : hierarchy.findEntrances(corner)) {
      if (area.contains(entrance.at)) found.entrances.push_back(entrance.at);
    }
  };
  Area{area.left / side * side, area.top / side * side, area.right, area.bottom}.forEach(listChunk, side);
  return found;
}

ChunkEntrances::ChunkEntrances(const Task& task, const Frontier& frontier, const GoalCells& destination)
    : LeptCells(task.map.grid()),
      hierarchy_(&hierarchyOf(task.map, task.options)),
      map_(&task.map),
      scratch_(&task.scratch),
      destination_(&destination),
      frontier_(&frontier),
      options_(task.options),
      lengths_(lengthsOf(options_.costModel)),
      sideBits_(std::countr_zero(static_cast<unsigned>(hierarchy_->chunkSide()))),
      goalsByChunk_(destination.goals().all(), [&](Point goal) { return hierarchy_->chunkIndex(goal); }) {}

std::vector<Move> ChunkEntrances::movesOffTheGraph(const Taken& cell) const {
  const Point at = cellOf(cell.id);
  std::vector<Move> moves;
  std::vector<Point> way;
  const auto tryTarget = [&](Point to) {
    way.clear();
    if (appendWay(at, to, way)) moves.push_back(leap(cell.id, to, costOf(at, way)));
  };
  const Chunk& chunk = hierarchy_->chunkAt(at);
  if (chunk.entranceAt(at) < 0) {
    for (const Entrance& entrance : chunk.entrances) tryTarget(entrance.at);
  }
  for (const auto& goal : goalsByChunk_.under(hierarchy_->chunkIndex(at))) tryTarget(goal.at);
  return moves;
}

bool ChunkEntrances::appendWay(Point from, Point to, std::vector<Point>& cells) const {
  const Chunk& chunk = hierarchy_->chunkAt(from);
  // Every move can be made in reverse, so the start reaches an entrance by climbing that entrance's tree.
  if (chunk.entranceAt(from) < 0 && chunk.entranceAt(to) >= 0) {
    const PathTree& tree = hierarchy_->treeFrom(to);
    if (!tree.reaches(from)) return false;
    for (Point at = from; at != to; cells.push_back(at)) at = at - kSteps[tree.arrival(at)];
    return true;
  }
  const PathTree& tree = hierarchy_->treeFrom(from);
  if (!tree.reaches(to)) return false;
  const auto before = std::ssize(cells);
  for (Point at = to; at != from; at = at - kSteps[tree.arrival(at)]) cells.push_back(at);
  std::reverse(cells.begin() + before, cells.end());
  return true;
}

void ChunkEntrances::appendLeg(Point from, Point to, std::vector<Point>& corners) const {
  if (chunkOf(from) == chunkOf(to)) {
    appendWay(from, to, corners);
  } else {
    corners.push_back(to);
  }
}

Cost ChunkEntrances::costOf(Point from, std::span<const Point> cells) const {
  Cost total = 0;
  for (const Point at : cells) {
    total += (at.x != from.x && at.y != from.y ? lengths_.diagonal : lengths_.straight) * grid_->cost(at);
    from = at;
  }
  return total;
}

// Tries the two ways that turn once: diagonal first, and diagonal last.
bool ChunkEntrances::appendShortcut(Point from, Point to, Cost toBeat, std::vector<Point>& cells) const {
  if (openFloorDistance(options_, grid_->cheapest()).between(from, to) >= toBeat) return false;
  const std::size_t before = cells.size();
  const MoveTable& legal = moveTable(options_.diagonal);
  const auto walk = [&](Point at, Point end) {
    const Point step = stepTowards(at, end);
    for (; at != end; cells.push_back(at)) {
      if (!has(legal[grid_->freeNeighbours()[grid_->indexOf(at)]], directionOf(step))) return false;
      at = at + step;
    }
    return true;
  };
  for (const Point bend :
       {bendBetween(from, to, options_.diagonal), bendBetween(to, from, options_.diagonal)}) {
    if (walk(from, bend) && walk(bend, to) && costOf(from, std::span(cells).subspan(before)) < toBeat) {
      return true;
    }
    cells.resize(before);
  }
  return false;
}

// On even ground a window slides along the path, twice: a wide one for open ground, a narrow one for clutter.
void ChunkEntrances::straighten(std::vector<Point>& cells) const {
  if (!grid_->isEven()) {
    cells = cheapestAlong(cells, *hierarchy_, {*map_, *scratch_, options_, {}, {}}, *destination_);
    return;
  }
  std::vector<Point> straightened;
  straightened.reserve(cells.size());
  for (const std::size_t window : {32, 8}) {
    straightened.assign(1, cells.front());
    for (std::size_t at = 0; at + 1 < cells.size();) {
      const auto ahead = std::span(cells).subspan(at + 1, std::min(window, cells.size() - at - 1));
      if (appendShortcut(cells[at], ahead.back(), costOf(cells[at], ahead), straightened)) {
        at += ahead.size();
        continue;
      }
      for (const Point kept : ahead.first(std::min(window / 2, ahead.size()))) {
        straightened.push_back(kept);
        ++at;
      }
    }
    cells.swap(straightened);
  }
}

}  // namespace starmaze

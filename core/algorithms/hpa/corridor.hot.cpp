#include "algorithms/hpa/corridor.hpp"

#include "grid/space/neighbours.hpp"
#include "grid/space/silent_loop.hpp"

namespace starmaze {

namespace {

/// The cells of some chunks.
class Corridor : public Neighbours {
 public:
  Corridor(const Task& task, const Frontier& frontier, const GoalCells& goals, const Hierarchy& hierarchy)
      : Neighbours(task, frontier, goals), hierarchy_(&hierarchy), isInside_(hierarchy.chunkCount()) {}

  void add(Point inChunk) { isInside_[hierarchy_->chunkIndex(inChunk)] = 1; }

  /// A cell outside may be opened, but leads nowhere: that is one test for a cell, and not one for each move.
  template <class Visit>
  [[gnu::always_inline]] void forEachMove(const Taken& cell, Silent& silent, Visit&& visit) const {
    if (isInside_[hierarchy_->chunkIndex(cellOf(cell.id))] != 0) Neighbours::forEachMove(cell, silent, visit);
  }

 private:
  const Hierarchy* hierarchy_;
  std::vector<std::uint8_t> isInside_;
};

}  // namespace

std::vector<Point> cheapestAlong(std::span<const Point> cells, const Hierarchy& hierarchy, const Task& task,
                                 const GoalCells& goals) {
  const Grid& grid = task.map.grid();
  const std::shared_ptr<Frontier> frontier = task.scratch.borrow(roomFor(grid, false));
  Corridor corridor(task, *frontier, goals, hierarchy);
  const int side = hierarchy.chunkSide();
  const auto addWithRing = [&](Point middle) {
    const auto add = [&](Point at) {
      corridor.add({std::clamp(at.x, 0, grid.width() - 1), std::clamp(at.y, 0, grid.height() - 1)});
    };
    Area::around(middle, side).forEach(add, side);
  };
  addWithRing(cells.front());
  addWithRing(cells.back());
  for (const Point at : cells) {
    // A row of small chunks is too narrow to hold the better way.
    if (side < PathTree::kLargestSide) {
      addWithRing(at);
    } else {
      corridor.add(at);
    }
  }

  const PlainCellStrategy strategy({cells.back(), openFloorDistance(task.options, grid.cheapest())}, true);
  const NodeId start = nodeAt(cells.front());
  const Move standing{start, start, corridor.slotOf(start), 0};
  frontier->queue().expect({0, std::min(2 * grid.dearest(), 32) * kExactLengths.diagonal});
  frontier->open(corridor, standing, 0, strategy.rank(standing, 0));
  runSilently(corridor, *frontier, strategy, {}, kUnlimited);

  std::vector<Point> way{cells.back()};
  while (way.back() != cells.front()) way.push_back(cellOf(frontier->parentOf(corridor, nodeAt(way.back()))));
  std::ranges::reverse(way);
  return way;
}

}  // namespace starmaze

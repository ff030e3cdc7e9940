#include "grid/rules/ruled_cells.hpp"

#include <utility>

#include "grid/space/silent_loop.hpp"

namespace starmaze {

[[gnu::noinline]] Cost RuledCells::leastToGoal(NodeId node) const { return bounding_->estimate(node); }

[[gnu::noinline]] void RuledCells::offer(const Taken& node, Point to, Cost cost) const {
  int heading = headingOf(node.id);
  if (const Point at = cellOf(node.id); turnCost_ != 0 && areNeighbours(at, to)) {
    const int before = std::exchange(heading, kNoHeadingYet + 1 + directionOf(to - at));
    if (before != heading && before != kNoHeadingYet) cost += turnCost_;
  }
  const NodeId next = withHeading(nodeAt(to), heading);
  const Slot slot = slotOf(next);
  if (node.g + cost + (bounding_ != nullptr ? leastToGoal(next) : 0) <= most_) {
    moves_.push_back({node.id, next, slot, cost, kKeptArrival});
  } else if (!records_[slot].isSeen()) {
    wasCut_ = true;
  }
}

[[gnu::noinline]] std::span<const Move> RuledCells::movesFrom(const Taken& node) const {
  moves_.clear();
  const Point at = cellOf(node.id);
  const CellIndex cell = at.y * width_ + at.x;
  if (isForward_ && grid_->stationAt(cell) == nullptr) {
    forEachDirection(order_.placesOf(grid_->stepsFrom(at, cell)), [&](int place) {
      const Step& step = steps_[place];
      offer(node, at + kSteps[step.direction],
            step.length * (isEven_ ? 1 : grid_->priceAt(cell + step.indexOffset)));
    });
  } else {
    offerUnusual(node);
  }
  return moves_;
}

template Progress runSilently(const RuledCells&, Frontier&, PlainStrategy<RuledGoal>, Progress, std::int64_t);

}  // namespace starmaze

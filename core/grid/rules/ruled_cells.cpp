#include "grid/rules/ruled_cells.hpp"

#include "grid/estimate/guarantee.hpp"

namespace starmaze {

int RuledCells::headingsOf(const RuledTask& ruled) {
  const Options& options = ruled.task.options;
  const Ranking ranking = traitsOf(options.algorithm).ranking;
  const bool seeksCheapest = ranking == Ranking::F || ranking == Ranking::G ||
                             (ranking == Ranking::H && options.revisit == Revisit::Reopen);
  if (ruled.grid.turnCost() == 0 || !seeksCheapest) return 1;
  return 1 + (options.diagonal == Diagonal::Never && !ruled.grid.hasLinks() ? 4 : kDirections);
}

RuledCells::RuledCells(const RuledTask& ruled, const Frontier& frontier, const RuledGoals& goals)
    : grid_(&ruled.grid),
      bounding_(nullptr),
      records_(frontier.records().reader()),
      order_(ruled.task.options.order),
      lengths_(grid_->tariff().lengths()),
      least_(lengths_.times(static_cast<int>(grid_->tariff().cheapest()))),
      inner_{1, 1, ruled.task.map.grid().width() - 2, ruled.task.map.grid().height() - 2},
      width_(ruled.task.map.grid().width()),
      headings_(headingsOf(ruled)),
      isEven_(grid_->tariff().dearest() == grid_->tariff().cheapest()),
      departures_(grid_->ground().moves().departures()),
      isForward_(ruled.task.side == Side::Forward),
      turnCost_(grid_->turnCost()),
      most_(grid_->tariff().within(ruled.maxCost)),
      surelyWithin_(most_ - 2 * grid_->tariff().dearest() * lengths_.diagonal) {
  // With `nearest`, a way that will not reach the goal may still come closest.
  if (most_ < kLongestWay && ruled.task.wishes.empty() && steepness(ruled.task.options) <= 1)
    bounding_ = &goals;
  isWary_ = bounding_ != nullptr || departures_ != nullptr;
  if (turnCost_ != 0 || !isForward_) surelyWithin_ = -1;
  for (int place = 0; place < kDirections; ++place) {
    const Direction way = order_.at(place);
    steps_[place] = {nodeAt(kSteps[way]), kSteps[way].y * width_ + kSteps[way].x, way,
                     (isEven_ ? least_ : lengths_).of(way)};
  }
}

[[gnu::noinline]] void RuledCells::offerUnusual(const Taken& node) const {
  const Point at = cellOf(node.id);
  // Kept back, so that a step with a cost of its own is still tried in its turn.
  struct {
    std::array<Cost, kDirections> costs{};
    Directions ways = 0;
    std::vector<std::pair<Point, Cost>> portals;
  } found;
  grid_->forEachMove(at, isForward_ ? Side::Forward : Side::Backward, [at, &found](Point to, Cost cost) {
    if (areNeighbours(at, to)) {
      found.ways |= only(directionOf(to - at));
      found.costs[directionOf(to - at)] = cost;
    } else {
      found.portals.emplace_back(to, cost);
    }
  });
  forEachDirection(order_.placesOf(found.ways), [&](int place) {
    offer(node, at + kSteps[order_.at(place)], found.costs[order_.at(place)]);
  });
  for (const auto& [to, cost] : found.portals) offer(node, to, cost);
}

}  // namespace starmaze

#include "grid/rules/ruled_grid.hpp"

namespace starmaze {

RuledGrid::RuledGrid(const Map& map, const Rules& rules, std::optional<Point> start, double turnCost)
    : ground_(&map),
      moves_(&map.moves()),
      tariff_(map, rules, turnCost),
      hasPrices_(!rules.prices.empty()),
      size_(std::min(rules.size, kMaxSide + 1)),
      blockedCells_(map, rules.blocked, size_, start),
      diagonal_(rules.diagonal),
      turnCost_(tariff_.counted(turnCost)),
      prices_(tariff_.prices()),
      keepsWalls_(tariff_.keepsWalls()),
      width_(map.grid().width()),
      places_{0, 0, width_ - size_, map.grid().height() - size_},
      inner_{1, 1, places_.right - 1, places_.bottom - 1} {
  const ValueOrder order = size_ > 1 ? tariff_.order() : kUsualOrder;
  map_ = mapForUnit(map, size_, order);
  grid_ = &map_->grid();
  values_ = grid_->row(0).data();
  free_ = grid_->freeNeighbours().data();
  keepsWalls_ &= order == kUsualOrder;
  isPlain_ = keepsWalls_ && blocked_ == nullptr && gates_ == nullptr;
  if (size_ == 1) return;
  for (int place = 0; place < 256; ++place) prices_[kUsualOrder[place]] = tariff_.prices()[order[place]];
}

Cost RuledGrid::leastMarkUp() const {
  if (hasLinks() || prices_[0] != 0) return 0;
  std::uint32_t least = UINT32_MAX;
  for (std::uint32_t value = 1; value < 256; ++value) {
    if (grid_->holds(static_cast<int>(value)) && prices_[value] != 0)
      least = std::min(least, prices_[value] / value);
  }
  return least;
}

[[gnu::noinline]] Directions RuledGrid::pricedAtEdge(Point at) const {
  Directions free = 0;
  forEachDirection(0xFF, [&](Direction way) {
    const Point next = at + kSteps[way];
    if (places_.contains(next) && priceAt(grid_->indexOf(next)) != 0) free |= only(way);
  });
  return free;
}

[[gnu::noinline]] SetMoves::Gate RuledGrid::gateUnderSquare(CellIndex cell) const {
  SetMoves::Gate gate = 0;
  Area{0, 0, size_ - 1, size_ - 1}.forEach(
      [&](Point offset) { gate |= gates_[cell + grid_->indexOf(offset)]; });
  return gate;
}

[[gnu::noinline]] bool RuledGrid::allowsLink(Point from, Point to) const {
  if (!isFree(from) || !isFree(to)) return false;
  return gates_ == nullptr || !areNeighbours(from, to) ||
         (gateAt(grid_->indexOf(from)) & only(directionOf(to - from))) == 0;
}

void RuledGrid::forEachMove(Point at, Side side, const std::function<void(Point, Cost)>& visit) const {
  const CellIndex cell = grid_->indexOf(at);
  const bool isForward = side == Side::Forward;
  Directions steps = stepsFrom(at, cell);
  if (!isForward && gates_ != nullptr) {
    steps = 0;
    forEachDirection(0xFF, [&](Direction way) {
      const Point from = at + kSteps[way];
      if (isFree(from) && has(stepsFrom(from, grid_->indexOf(from)), opposite(way))) steps |= only(way);
    });
  }
  if (const SetMoves::Station* const station = stationAt(cell)) {
    for (const auto& [other, cost] : isForward ? station->out : station->in) {
      if (areNeighbours(at, other)) steps &= ~only(directionOf(other - at));
      if (isForward ? allowsLink(at, other) : allowsLink(other, at)) visit(other, tariff_.counted(cost));
    }
  }
  forEachDirection(steps, [&](Direction way) {
    const Point other = at + kSteps[way];
    visit(other, tariff_.lengths().of(way) * priceAt(isForward ? grid_->indexOf(other) : cell));
  });
}

Cost RuledGrid::costOf(Point from, Point to) const {
  if (const std::optional<double> own = moves_->costOf(from, to)) return tariff_.counted(*own);
  return tariff_.lengths().of(directionOf(to - from)) * priceAt(grid_->indexOf(to));
}

}  // namespace starmaze

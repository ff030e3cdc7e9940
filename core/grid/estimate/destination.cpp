#include "grid/estimate/destination.hpp"

#include "grid/estimate/guarantee.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

namespace {

Point nearestTo(Point from, std::span<const Point> points) {
  return std::ranges::min(points, {}, [&](Point each) { return squaredDistance(from, each); });
}

double weightFor(const Options& options, const Area& bounds) {
  // By then g decides nothing but ties in h.
  constexpr double kHeaviest = 1 << 23;
  const double weight = std::min(options.weight, kHeaviest);
  if (options.heuristic != Heuristic::Squared) return weight;
  // A cell's length needs 24 bits of the 62.
  return std::min(weight, 0x1p38 / squaredDistance({bounds.width(), bounds.height()}, {}));
}

}  // namespace

Ordering orderingOf(const Task& task) {
  Ordering ordering = orderingOf(task.options);
  ordering.weight = weightFor(task.options, task.map.grid().bounds());
  return ordering;
}

GoalCells::GoalCells(const Task& task)
    : start_(task.sources.empty() ? Point{} : task.sources.front()),
      goals_(task.goals),
      wishes_(task.wishes),
      heuristic_(distanceOf(task.options)),
      nearGoals_(goals_, task.map.grid().bounds(), heuristic_, task.options.costModel),
      nearWishes_(wishes_, task.map.grid().bounds(), Heuristic::Euclidean, task.options.costModel),
      distance_(heuristic_, task.options),
      landmarks_(task),
      manhattan_(Heuristic::Manhattan, lengthsOf(task.options.costModel)),
      spread_(spreadFor(task)) {
  if (task.options.tieBreak == TieBreak::Straight && !task.goals.empty()) {
    line_ = nearestTo(start_, task.goals) - start_;
  }
}

KeySpread GoalCells::spreadFor(const Task& task) const {
  const Grid& grid = task.map.grid();
  const Traits& traits = traitsOf(task.options.algorithm);
  const bool leaps = traits.successors != SuccessorKind::Neighbours;
  // Buckets that span more would hold too many keys. Those from rare, dear cells can lie outside the ring.
  constexpr double kWidest = 32;
  const double byMove = traits.ranking == Ranking::H ? 0 : grid.dearest();
  const double byEstimate = steepness(task.options) * weightFor(task.options, grid.bounds());
  // A squared estimate changes with each move by about as many moves as the goal is away.
  const bool isSquared = heuristic_ == Heuristic::Squared && estimates_;
  const double scale = isSquared ? 1 + std::sqrt(squaredDistance(start_, goals_.all().front())) / 4 : 1;
  const auto inMoves = [=](double moves) {
    return static_cast<Cost>(std::min(moves, kWidest) * scale * kExactLengths.diagonal);
  };
  // A fall goes on for as long as the way to the goal is clear.
  const double fall = byEstimate - (traits.ranking == Ranking::H ? 0 : grid.cheapest());
  return {fall > 0 ? inMoves(16) : 0, inMoves((byMove + byEstimate) * (leaps ? 4 : 1))};
}

void GoalCells::noteIfNearest(const Taken& cell, int gap) {
  if (gap == nearestGap_ && cell.g >= nearest_.g) return;
  nearestGap_ = gap;
  nearest_ = cell;
}

}  // namespace starmaze

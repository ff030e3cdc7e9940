#include "search/strategy.hpp"

#include "search/support.hpp"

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

Strategy::Strategy(const Task& task)
    : options_(task.options),
      ranking_(traitsOf(options_.algorithm).ranking),
      start_(task.sources.empty() ? Point{} : task.sources.front()),
      goals_(task.goals),
      wishes_(task.wishes),
      heuristic_(heuristicOf(options_)),
      nearGoals_(goals_, task.map.grid().bounds(), heuristic_, options_.costModel),
      nearWishes_(wishes_, task.map.grid().bounds(), Heuristic::Euclidean, options_.costModel),
      distance_(heuristic_, options_),
      manhattan_(Heuristic::Manhattan, lengthsOf(options_.costModel)),
      weight_(weightFor(options_, task.map.grid().bounds())) {
  if (options_.tieBreak == TieBreak::Straight && !task.goals.empty()) {
    line_ = nearestTo(start_, task.goals) - start_;
  }
}

void Strategy::attachTo(Frontier& frontier, const Grid& grid, bool leaps) {
  frontier_ = &frontier;
  frontier.queue().expect(spread(grid, leaps));
  if (options_.tieBreak == TieBreak::First) addedAt_ = frontier.numbers(grid);
}

bool Strategy::suitsOneGoal() const {
  return ranking_ != Ranking::Queue && ranking_ != Ranking::Stack && goals_.all().size() == 1 &&
         wishes_.all().empty() && !options_.mistakes.any();
}

bool Strategy::isPlain() const {
  return suitsOneGoal() && isLinear(heuristic_) && !isWeighted_ && options_.tieBreak == TieBreak::Last;
}

PlainStrategy Strategy::plain() const {
  const Lengths lengths = lengthsOf(options_.costModel);
  return {goals_.all().front(), LinearDistance(heuristic_, lengths), ranking_ != Ranking::H};
}

KeySpread Strategy::spread(const Grid& grid, bool leaps) const {
  // Buckets that span more would hold too many keys. Those from rare, dear cells can lie outside the ring.
  constexpr double kWidest = 32;
  const double byMove = ranking_ == Ranking::H ? 0 : grid.dearest();
  const double byEstimate = steepness(options_) * weight_;
  // A squared estimate changes with each move by about as many moves as the goal is away.
  const bool isSquared = heuristic_ == Heuristic::Squared && estimates_;
  const double scale = isSquared ? 1 + std::sqrt(squaredDistance(start_, goals_.all().front())) / 4 : 1;
  const auto inMoves = [=](double moves) {
    return static_cast<Cost>(std::min(moves, kWidest) * scale * kExactLengths.diagonal);
  };
  // A fall goes on for as long as the way to the goal is clear.
  const double fall = byEstimate - (ranking_ == Ranking::H ? 0 : grid.cheapest());
  return {fall > 0 ? inMoves(16) : 0, inMoves((byMove + byEstimate) * (leaps ? 4 : 1))};
}

void Strategy::noteIfNearest(const Taken& cell, int gap) {
  if (gap == nearestGap_ && cell.g >= nearest_.g) return;
  nearestGap_ = gap;
  nearest_ = cell;
}

}  // namespace starmaze

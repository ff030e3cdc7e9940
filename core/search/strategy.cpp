#include "search/strategy.hpp"

#include "search/support.hpp"

namespace starmaze {
namespace {

/// Without g, a move changes the key by half as much, so keys can lie twice as far apart in the open list's
/// ring.
constexpr int kGreedySpread = 2;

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
  if (!task.goals.empty()) line_ = nearestTo(start_, task.goals) - start_;
}

bool Strategy::isPlain() const {
  return ranking_ != Ranking::Queue && ranking_ != Ranking::Stack && goals_.all().size() == 1 &&
         wishes_.all().empty() && isLinear(heuristic_) && options_.weight == 1 &&
         options_.tieBreak == TieBreak::Last && options_.order.isUsual() && !options_.mistakes.any();
}

PlainStrategy Strategy::plain() const {
  const Lengths lengths = lengthsOf(options_.costModel).times(ranking_ == Ranking::H ? kGreedySpread : 1);
  return {goals_.all().front(), LinearDistance(heuristic_, lengths), ranking_ != Ranking::H};
}

Cost Strategy::estimate(Point at) const {
  if (heuristic_ == Heuristic::Zero || goals_.all().empty()) return 0;
  Cost least = kNoPath;
  for (const Point goal : nearGoals_.of(at)) least = std::min(least, distance_.between(at, goal));
  return least;
}

void Strategy::taken(const Taken& cell) {
  if (options_.tieBreak == TieBreak::First) addedAt_.erase(cell.index);
  if (wishes_.all().empty()) return;
  const int gap = squaredDistance(cell.at, nearestTo(cell.at, nearWishes_.of(cell.at)));
  if (gap < nearestGap_ || (gap == nearestGap_ && cell.g < nearest_.g)) {
    nearestGap_ = gap;
    nearest_ = cell;
  }
}

Rank Strategy::rank(const Move& move, Cost g) {
  // A queue, spread out so that the open list's buckets hold a few cells each.
  if (ranking_ == Ranking::Queue) return {Cost{++addedCount_} << 12};
  if (ranking_ == Ranking::Stack) return {Rank::kStacked};
  const Cost h = estimate(move.to);
  return {ranking_ == Ranking::H ? kGreedySpread * weighted(h) : g + weighted(h), tieOf(move, h)};
}

Cost Strategy::weighted(Cost h) const {
  return weight_ == 1 ? h : std::llrint(static_cast<double>(h) * weight_);
}

std::uint32_t Strategy::tieOf(const Move& move, Cost h) {
  switch (options_.tieBreak) {
    case TieBreak::First:
      return addedAt_.try_emplace(move.index, ++addedCount_).first->second;
    case TieBreak::Closest:
      // The longest estimate needs 39 bits; a squared one needs 53, but is a whole number of cells.
      return static_cast<std::uint32_t>(h >> (heuristic_ == Heuristic::Squared ? 23 : 7));
    case TieBreak::Straight: {
      const Point offset = move.to - start_;
      return std::abs(offset.x * line_.y - offset.y * line_.x);
    }
    case TieBreak::Reading:
      return move.to.y * kMaxSide + move.to.x;
    case TieBreak::Last:
      break;
  }
  return 0;
}

}  // namespace starmaze

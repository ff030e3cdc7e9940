#pragma once

#include <optional>

#include "search/shortlists.hpp"
#include "search/traits.hpp"

namespace starmaze {

/// Plain A*: one goal, f = g + h, no mistakes. With a zero estimate it is Dijkstra's algorithm, and
/// without g it is greedy search.
class PlainStrategy {
 public:
  PlainStrategy(Point goal, LinearDistance estimate, bool countsG)
      : goal_(goal), estimate_(estimate), gMask_(countsG ? ~Cost{0} : 0) {}

  static void taken(const Taken& /*cell*/) {}
  [[nodiscard]] bool isGoal(Point at) const { return at == goal_; }
  static Cost costVia(const Taken& cell, const Move& move) { return cell.g + move.cost; }
  /// An unseen cell has an infinite g, so it needs no test of its own.
  static bool prefers(Cost g, Node known) { return g < known.g(); }
  [[nodiscard]] Rank rank(const Move& move, Cost g) const {
    return {(g & gMask_) + estimate_.between(move.to, goal_)};
  }
  static constexpr bool stopsOnSight(Point /*at*/) { return false; }

 protected:
  Point goal_;

 private:
  LinearDistance estimate_;
  Cost gMask_;
};

/// The same questions answered for any options. Where both apply, the two give the same search.
class Strategy {
 public:
  explicit Strategy(const Task& task);
  /// Its shortlists point into it.
  Strategy(Strategy&&) = delete;

  /// Before it ranks any cell.
  void attachTo(Frontier& frontier, const Grid& grid, bool leaps);
  [[nodiscard]] bool suitsOneGoal() const;
  [[nodiscard]] bool isPlain() const;
  /// Whether it would open a cell again for a way that is no cheaper.
  [[nodiscard]] bool isStack() const { return ranking_ == Ranking::Stack; }
  [[nodiscard]] PlainStrategy plain() const;
  [[nodiscard]] const Goals& goals() const { return goals_; }
  /// The least over the goals, before weighting.
  [[nodiscard]] [[gnu::always_inline]] Cost estimate(Point at) const {
    if (!estimates_) return 0;
    Cost least = kNoPath;
    for (const Point goal : nearGoals_.of(at)) least = std::min(least, distance_.between(at, goal));
    return least;
  }
  /// The taken cell nearest a wish, if there are wishes; of equally near ones, the cheapest.
  [[nodiscard]] std::optional<Point> nearest() const {
    return wishes_.all().empty() ? std::nullopt : std::optional(nearest_.at);
  }

  [[gnu::always_inline]] void taken(const Taken& cell) {
    if (wishes_.all().empty()) return;
    int gap = INT32_MAX;
    for (const Point wish : nearWishes_.of(cell.at)) gap = std::min(gap, squaredDistance(cell.at, wish));
    if (gap <= nearestGap_) noteIfNearest(cell, gap);
  }
  [[nodiscard]] bool isGoal(Point at) const { return goals_.contains(at); }
  [[nodiscard]] Cost costVia(const Taken& cell, const Move& move) const {
    return options_.mistakes.gIsDistance ? manhattan_.between(start_, move.to) : cell.g + move.cost;
  }
  [[nodiscard]] bool prefers(Cost g, Node known) const {
    // Backtracking goes on from the latest cell, whichever cell saw its neighbour first.
    if (!known.isSeen() || ranking_ == Ranking::Stack) return true;
    return g < known.g() && !options_.mistakes.noReparent && ranking_ != Ranking::Queue;
  }
  [[gnu::always_inline]] Rank rank(const Move& move, Cost g) {
    // A queue, spread out so that the open list's buckets hold a few cells each.
    if (ranking_ == Ranking::Queue) return {Cost{++addedCount_} << 12};
    if (ranking_ == Ranking::Stack) return {Rank::kStacked};
    return rankBy(estimate(move.to), move, g);
  }
  [[nodiscard]] bool stopsOnSight(Point at) const { return options_.mistakes.stopOnSight && isGoal(at); }

 private:
  friend class OneGoalStrategy;

  [[gnu::always_inline]] Rank rankBy(Cost h, const Move& move, Cost g) {
    return {(g & gMask_) + weighted(h), tieOf(move, h)};
  }
  [[nodiscard]] KeySpread spread(const Grid& grid, bool leaps) const;
  void noteIfNearest(const Taken& cell, int gap);

  [[nodiscard]] Cost weighted(Cost h) const {
    return isWeighted_ ? static_cast<Cost>(std::rint(static_cast<double>(h) * weight_)) : h;
  }

  [[gnu::always_inline]] std::uint32_t tieOf(const Move& move, Cost h) {
    if (options_.tieBreak == TieBreak::Last) return 0;
    if (options_.tieBreak == TieBreak::First) {
      std::uint32_t& added = addedAt_[move.index];
      added = frontier_->node(move.index).isSeen() ? added : ++addedCount_;
      return added;
    }
    if (options_.tieBreak == TieBreak::Closest) {
      // The longest estimate needs 39 bits; a squared one needs 53, but is a whole number of cells.
      return static_cast<std::uint32_t>(h >> (heuristic_ == Heuristic::Squared ? 23 : 7));
    }
    if (options_.tieBreak == TieBreak::Reading) return move.to.y * kMaxSide + move.to.x;
    const Point offset = move.to - start_;
    return std::abs(offset.x * line_.y - offset.y * line_.x);
  }

  Options options_;
  Ranking ranking_;
  Point start_;
  Goals goals_;
  Goals wishes_;
  Heuristic heuristic_;
  Shortlists nearGoals_;
  Shortlists nearWishes_;
  Distance distance_;
  LinearDistance manhattan_;
  /// The weight, held down so that the longest estimate times it fits a Cost.
  double weight_;
  bool estimates_ = heuristic_ != Heuristic::Zero && !goals_.all().empty();
  bool isWeighted_ = weight_ != 1;
  Cost gMask_ = ranking_ == Ranking::H ? 0 : ~Cost{0};
  /// From the start to the goal nearest it.
  Point line_;
  std::uint32_t addedCount_ = 0;
  /// For TieBreak::First: when each open cell was added, which a cheaper parent does not change.
  std::span<std::uint32_t> addedAt_;
  const Frontier* frontier_ = nullptr;
  Taken nearest_;
  int nearestGap_ = INT32_MAX;
};

/// Between the two: one goal and no mistakes, but any heuristic, weight and tie-break.
class OneGoalStrategy : public PlainStrategy {
 public:
  explicit OneGoalStrategy(Strategy& general) : PlainStrategy(general.plain()), general_(&general) {}

  [[nodiscard]] [[gnu::always_inline]] Rank rank(const Move& move, Cost g) const {
    return general_->rankBy(general_->distance_.between(move.to, goal_), move, g);
  }

 private:
  Strategy* general_;
};

}  // namespace starmaze

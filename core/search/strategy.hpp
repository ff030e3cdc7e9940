#pragma once

#include <optional>
#include <unordered_map>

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

 private:
  Point goal_;
  LinearDistance estimate_;
  Cost gMask_;
};

/// The same questions answered for any options. Where both apply, the two give the same search.
class Strategy {
 public:
  explicit Strategy(const Task& task);
  /// Its shortlists point into it.
  Strategy(Strategy&&) = delete;

  [[nodiscard]] bool isPlain() const;
  [[nodiscard]] PlainStrategy plain() const;
  [[nodiscard]] const Goals& goals() const { return goals_; }
  /// The least over the goals, before weighting.
  [[nodiscard]] Cost estimate(Point at) const;
  /// The taken cell nearest a wish, if there are wishes; of equally near ones, the cheapest.
  [[nodiscard]] std::optional<Point> nearest() const {
    return wishes_.all().empty() ? std::nullopt : std::optional(nearest_.at);
  }

  void taken(const Taken& cell);
  [[nodiscard]] bool isGoal(Point at) const { return goals_.contains(at); }
  [[nodiscard]] Cost costVia(const Taken& cell, const Move& move) const {
    return options_.mistakes.gIsDistance ? manhattan_.between(start_, move.to) : cell.g + move.cost;
  }
  [[nodiscard]] bool prefers(Cost g, Node known) const {
    // Backtracking goes on from the latest cell, whichever cell saw its neighbour first.
    if (!known.isSeen() || ranking_ == Ranking::Stack) return true;
    return g < known.g() && !options_.mistakes.noReparent && ranking_ != Ranking::Queue;
  }
  Rank rank(const Move& move, Cost g);
  [[nodiscard]] bool stopsOnSight(Point at) const { return options_.mistakes.stopOnSight && isGoal(at); }

 private:
  [[nodiscard]] Cost weighted(Cost h) const;
  std::uint32_t tieOf(const Move& move, Cost h);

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
  /// From the start to the goal nearest it.
  Point line_;
  std::uint32_t addedCount_ = 0;
  /// For TieBreak::First: when each open cell was added, which a cheaper parent does not change.
  std::unordered_map<CellIndex, std::uint32_t> addedAt_;
  Taken nearest_;
  int nearestGap_ = INT32_MAX;
};

}  // namespace starmaze

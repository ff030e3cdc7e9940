#pragma once

#include <cmath>

#include "engine/frontier.hpp"
#include "engine/ordering.hpp"

namespace starmaze {

/// Plain A*: f = g + h, the latest first among equals, no mistakes. With a zero estimate it is Dijkstra's
/// algorithm, and without g it is greedy search.
template <Destination Goal>
class PlainStrategy {
 public:
  PlainStrategy(Goal goal, bool countsG) : goal_(goal), gMask_(countsG ? ~Cost{0} : 0) {}

  static void taken(const Taken& /*node*/) {}
  [[nodiscard]] bool isGoal(NodeId node) const { return goal_.isGoal(node); }
  static Cost costVia(const Taken& node, const Move& move) { return node.g + move.cost; }
  /// An unseen node has an infinite g, so it needs no test of its own.
  static bool prefers(Cost g, Record known) { return !known.isClosed() && g < known.g(); }
  [[nodiscard]] Rank rank(const Move& move, Cost g) const { return {(g & gMask_) + goal_.estimate(move.to)}; }
  static constexpr bool stopsOnSight(NodeId /*node*/) { return false; }

 protected:
  Goal goal_;

 private:
  Cost gMask_;
};

/// The same questions answered for any ordering. Where both apply, the two give the same search.
///
/// What depends on the space is left to its destination, which has these where it can offer them:
/// `taken(node)`, to keep the nearest; `tieOf(rule, node, h)`, for the rules that are not about the order of
/// arrival; and `fromStart(node)`, for the mistake that takes it for g.
template <Destination Goals>
class Strategy {
 public:
  /// The destination is made from `task`.
  Strategy(const Ordering& ordering, Frontier& frontier, const auto& task)
      : ordering_(ordering), goals_(task), frontier_(&frontier) {
    if (ordering.tieBreak == TieBreak::First) addedAt_ = frontier.numbers();
  }
  /// A space may point into it.
  Strategy(Strategy&&) = delete;

  [[nodiscard]] const Ordering& ordering() const { return ordering_; }
  [[nodiscard]] bool reopens() const { return reopens_; }
  [[nodiscard]] const Goals& destination() const { return goals_; }

  [[gnu::always_inline]] void taken(const Taken& node) {
    if constexpr (requires { goals_.taken(node); }) goals_.taken(node);
  }
  [[nodiscard]] bool isGoal(NodeId node) const { return goals_.isGoal(node); }
  [[nodiscard]] Cost costVia(const Taken& node, const Move& move) const {
    if constexpr (requires { goals_.fromStart(move.to); }) {
      if (ordering_.mistakes.gIsDistance) return goals_.fromStart(move.to);
    }
    return node.g + move.cost;
  }
  [[nodiscard]] bool prefers(Cost g, Record known) const {
    if (known.isClosed() && !reopens_) return false;
    // Backtracking goes on from the latest node, whichever node saw its neighbour first.
    if (!known.isSeen() || ordering_.ranking == Ranking::Stack) return true;
    return g < known.g() && !ordering_.mistakes.noReparent && ordering_.ranking != Ranking::Queue;
  }
  [[gnu::always_inline]] Rank rank(const Move& move, Cost g) {
    // A queue, spread out so that the open list's buckets hold a few nodes each.
    if (ordering_.ranking == Ranking::Queue) return {Cost{++addedCount_} << 12};
    if (ordering_.ranking == Ranking::Stack) return {Rank::kStacked};
    return rankBy(goals_.estimate(move.to), move, g);
  }
  [[gnu::always_inline]] Rank rankBy(Cost h, const Move& move, Cost g) {
    return {(g & gMask_) + weighted(h), tieOf(move, h)};
  }
  [[nodiscard]] bool stopsOnSight(NodeId node) const {
    return ordering_.mistakes.stopOnSight && isGoal(node);
  }
  [[nodiscard]] Cost weighted(Cost h) const {
    // Held down, so that g can be added.
    return isWeighted_
               ? static_cast<Cost>(std::min(std::rint(static_cast<double>(h) * ordering_.weight), 0x1p62))
               : h;
  }

 private:
  [[gnu::always_inline]] std::uint32_t tieOf(const Move& move, Cost h) {
    if (ordering_.tieBreak == TieBreak::Last) return 0;
    if (ordering_.tieBreak == TieBreak::First) {
      std::uint32_t& added = addedAt_[move.slot];
      added = frontier_->record(move.slot).isOpen() ? added : ++addedCount_;
      return added;
    }
    if constexpr (requires { goals_.tieOf(ordering_.tieBreak, move.to, h); }) {
      return goals_.tieOf(ordering_.tieBreak, move.to, h);
    }
    return 0;
  }

  Ordering ordering_;
  Goals goals_;
  const Frontier* frontier_;
  /// A queue and a stack count no way as cheaper than another.
  bool reopens_ = ordering_.revisit == Revisit::Reopen && ordering_.ranking != Ranking::Queue &&
                  ordering_.ranking != Ranking::Stack;
  bool isWeighted_ = ordering_.weight != 1;
  Cost gMask_ = ordering_.ranking == Ranking::H ? 0 : ~Cost{0};
  std::uint32_t addedCount_ = 0;
  /// For TieBreak::First: when each open node was added, which a cheaper parent does not change.
  std::span<std::uint32_t> addedAt_;
};

}  // namespace starmaze

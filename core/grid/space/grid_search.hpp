#pragma once

#include "engine/best_first.hpp"
#include "grid/estimate/destination.hpp"
#include "grid/estimate/guarantee.hpp"
#include "grid/path.hpp"

namespace starmaze {

using PlainCellStrategy = PlainStrategy<GoalCell>;
using CellStrategy = Strategy<GoalCells>;

/// Between the two: one goal and no mistakes, but any heuristic, weight and tie-break.
class OneGoalStrategy : public PlainCellStrategy {
 public:
  explicit OneGoalStrategy(CellStrategy& general)
      : PlainCellStrategy(general.destination().single(), true), general_(&general) {}

  [[nodiscard]] [[gnu::always_inline]] Rank rank(const Move& move, Cost g) const {
    return general_->rankBy(general_->destination().distance().between(cellOf(move.to), goal_.at), move, g);
  }

 private:
  CellStrategy* general_;
};

/// Plain A* with landmarks.
class LandmarkStrategy : public PlainCellStrategy {
 public:
  explicit LandmarkStrategy(const GoalCells& goals)
      : PlainCellStrategy(goals.single(), true), landmarks_(goals.landmarks().first()) {}

  [[nodiscard]] [[gnu::always_inline]] Rank rank(const Move& move, Cost g) const {
    landmarks_.fetch(cellOf(move.to), fetched_);
    return {g + std::max(goal_.estimate(move.to), landmarks_.from(cellOf(move.to)))};
  }

 private:
  GoalByLandmarks landmarks_;
  mutable GoalByLandmarks::Fetched fetched_{};
};

/// Whether a OneGoalStrategy gives the same search as the general one, landmarks aside.
inline bool suitsOneGoal(const Ordering& ordering, const GoalCells& goals) {
  return ordering.ranking != Ranking::Queue && ordering.ranking != Ranking::Stack && goals.isSingle() &&
         !ordering.mistakes.any() && ordering.revisit != Revisit::Reopen;
}

inline bool suitsPlainStrategy(const Ordering& ordering, const GoalCells& goals) {
  return suitsOneGoal(ordering, goals) && goals.hasLinearEstimate() && ordering.weight == 1 &&
         ordering.tieBreak == TieBreak::Last;
}

/// runAStar unobserved and at full speed, for one of the small strategies or a `CellStrategy&`. It is defined
/// in silent_loop.hpp, and instantiated by each space that sets kTuned.
template <class AnyStrategy, class Cells>
Progress runSilently(const Cells& cells, Frontier& frontier, AnyStrategy strategy, Progress progress,
                     std::int64_t budget);

/// The A* loop on a grid, with one rule for the moves from a cell. It picks the quickest copy of the loop
/// that gives the same search.
template <Space Cells>
class GridSearch final : public BestFirst<Cells, GoalCells> {
  using Base = BestFirst<Cells, GoalCells>;
  using Base::frontier_, Base::progress_, Base::space_, Base::strategy_;

 public:
  explicit GridSearch(const Task& task)
      : Base({task.scratch, roomFor(task.map.grid(), Cells::kKeepsParents), orderingOf(task), task.side},
             task),
        grid_(&task.map.grid()),
        mayLoop_(kFillsInLeaps && doubtsAbout(task.options, *grid_) != Doubts{}) {
    for (const Point at : task.sources) this->addSource(nodeAt(at));
  }

  void advance(std::int64_t budget, Recorder& recorder) override {
    if constexpr (Cells::kTuned) {
      if (isPlain() && recorder.isIdle()) {
        progress_ = runSilently(space_, *frontier_, plainStrategy(), progress_, budget);
        return;
      }
    }
    if constexpr (!Cells::kKeepsParents) {
      // A stack opens a cell again for a way that is no cheaper, which the silent moves leave out, as they do
      // closed cells.
      if (strategy_.ordering().ranking != Ranking::Stack && !strategy_.reopens() && recorder.isIdle()) {
        progress_ = runOnNeighbours(budget);
        return;
      }
    }
    Base::advance(budget, recorder);
  }

  [[nodiscard]] bool isPlain() const {
    return this->destination().landmarks().isEmpty() &&
           suitsPlainStrategy(strategy_.ordering(), this->destination());
  }
  /// Makes one unobserved expansion at each call, for a caller with a hot loop of its own. The search
  /// isPlain.
  auto plainStepper() {
    return [this, &frontier = *frontier_, strategy = plainStrategy()] [[gnu::always_inline]] () -> Progress {
      Silent silent;
      const Progress step = runAStar(space_, frontier, strategy, silent, {}, 1);
      progress_.expanded += step.expanded;
      progress_.lastTaken = step.lastTaken;
      if (step.arrived) [[unlikely]] {
        progress_.arrived = true;
        progress_.goal = step.goal;
      }
      return step;
    };
  }

  [[nodiscard]] std::optional<NodeId> nearest() const override { return this->destination().nearest(); }

  [[nodiscard]] std::vector<NodeId> refine(std::vector<NodeId> opened) const override {
    if constexpr (kFillsInLeaps) {
      std::vector<Point> corners;
      corners.reserve(2 * opened.size());
      corners.push_back(cellOf(opened.front()));
      for (std::size_t leg = 1; leg < opened.size(); ++leg) {
        space_.appendLeg(cellOf(opened[leg - 1]), cellOf(opened[leg]), corners);
      }
      if constexpr (kStraightens) space_.straighten(corners);
      if (mayLoop_) eraseLoops(corners, *grid_, frontier_->marks());
      return nodesAt(corners);
    } else {
      return opened;
    }
  }

 private:
  /// Otherwise each move is a leg of the path as it stands.
  static constexpr bool kFillsInLeaps = requires { &Cells::appendLeg; };
  static constexpr bool kStraightens = requires { &Cells::straighten; };

  [[nodiscard]] PlainCellStrategy plainStrategy() const {
    return {this->destination().single(), strategy_.ordering().ranking != Ranking::H};
  }

  Progress runOnNeighbours(std::int64_t budget) {
    const GoalCells& goals = this->destination();
    if (goals.landmarks().isEmpty() && suitsOneGoal(strategy_.ordering(), goals)) {
      return runSilently(space_, *frontier_, OneGoalStrategy(strategy_), progress_, budget);
    }
    if (suitsPlainStrategy(strategy_.ordering(), goals) && strategy_.ordering().ranking == Ranking::F) {
      return runSilently(space_, *frontier_, LandmarkStrategy(goals), progress_, budget);
    }
    return runSilently<CellStrategy&>(space_, *frontier_, strategy_, progress_, budget);
  }

  const Grid* grid_;
  /// Only a shortest path is sure not to leap across a cell that it has been through.
  bool mayLoop_;
};

}  // namespace starmaze

#pragma once

#include "search/astar.hpp"
#include "search/strategy.hpp"

namespace starmaze {

/// runAStar unobserved and at full speed, for one of the small strategies or a `Strategy&`. It is defined in
/// silent_loop.hpp, and instantiated by each successor rule that sets kTuned.
template <class AnyStrategy, class Successors>
Progress runSilently(Frontier& frontier, AnyStrategy strategy, const Successors& successors,
                     Progress progress, std::int64_t budget);

/// The state of a run of the A* loop, whatever its successor rule.
class BestFirstBase : public Engine, public Inspector {
 public:
  [[nodiscard]] std::int64_t expanded() const override { return progress_.expanded; }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<Point> path() const override;
  [[nodiscard]] std::optional<Point> nearest() const override { return strategy_.nearest(); }
  [[nodiscard]] const Inspector* inspector(Side side) const override {
    return side == side_ ? this : nullptr;
  }

  [[nodiscard]] CellState cell(Point at) const override;
  void paintClosed(std::span<const Point> cells, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override;
  [[nodiscard]] Cost estimate(Point at) const override { return strategy_.estimate(at); }
  [[nodiscard]] const OpenList& queue() const override { return frontier_->queue(); }
  [[nodiscard]] int openCount() const override { return frontier_->openCount(); }
  [[nodiscard]] std::optional<Point> tip() const override {
    return expanded() > 0 ? std::optional(lastTaken()) : std::nullopt;
  }

  [[nodiscard]] Point lastTaken() const { return progress_.lastTaken; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  Frontier& frontier() { return *frontier_; }
  [[nodiscard]] const Frontier& frontier() const { return *frontier_; }
  /// The corners of the way from a source to a seen cell.
  [[nodiscard]] std::vector<Point> pathTo(Point end) const { return refine(ancestry(end)); }

 protected:
  BestFirstBase(const Task& task, bool leaps);

  /// The cell, its parent, and so on, source first.
  [[nodiscard]] std::vector<Point> ancestry(Point end) const;

  /// Only a shortest path is sure not to leap across a cell that it has been through.
  void eraseAnyLoops(std::vector<Point>& corners) const;

  const Grid* grid_;
  bool mayLoop_;
  std::shared_ptr<Frontier> frontier_;
  Strategy strategy_;
  Side side_;
  Progress progress_;
};

/// The A* loop with one successor rule.
template <class Successors>
class BestFirst final : public BestFirstBase {
 public:
  explicit BestFirst(const Task& task)
      : BestFirstBase(task, Successors::kLeaps), successors_(task, *frontier_, strategy_.goals()) {}

  void advance(std::int64_t budget, Recorder& recorder) override {
    if constexpr (Successors::kTuned) {
      if (strategy_.isPlain() && recorder.isIdle()) {
        progress_ = runSilently(*frontier_, strategy_.plain(), successors_, progress_, budget);
        return;
      }
    }
    if constexpr (!Successors::kLeaps) {
      if (!strategy_.isStack() && recorder.isIdle()) {
        progress_ = strategy_.suitsOneGoal()
                        ? runSilently(*frontier_, OneGoalStrategy(strategy_), successors_, progress_, budget)
                        : runSilently<Strategy&>(*frontier_, strategy_, successors_, progress_, budget);
        return;
      }
    }
    frontier_->tidy();
    recorder.side = side_;
    progress_ = runAStar(*frontier_, strategy_, successors_, recorder, progress_, budget);
  }

  [[nodiscard]] bool isPlain() const { return strategy_.isPlain(); }
  /// Makes one unobserved expansion at each call, for a caller with a hot loop of its own. The search
  /// isPlain.
  auto plainStepper() {
    return
        [this, &frontier = *frontier_, strategy = strategy_.plain()] [[gnu::always_inline]] () -> Progress {
          Silent silent;
          const Progress step = runAStar(frontier, strategy, successors_, silent, {}, 1);
          progress_.expanded += step.expanded;
          progress_.lastTaken = step.lastTaken;
          if (step.arrived) [[unlikely]] {
            progress_.arrived = true;
            progress_.goal = step.goal;
          }
          return step;
        };
  }

  [[nodiscard]] std::vector<Point> refine(std::vector<Point> opened) const override {
    if constexpr (kFillsInLeaps) {
      std::vector<Point> corners;
      corners.reserve(2 * opened.size());
      corners.push_back(opened.front());
      for (std::size_t leg = 1; leg < opened.size(); ++leg) {
        successors_.appendLeg(opened[leg - 1], opened[leg], corners);
      }
      if constexpr (kRefines) successors_.straighten(corners);
      eraseAnyLoops(corners);
      return corners;
    } else {
      return opened;
    }
  }

 private:
  /// Otherwise each move is a leg of the path as it stands.
  static constexpr bool kFillsInLeaps = requires { &Successors::appendLeg; };
  static constexpr bool kRefines = requires { &Successors::straighten; };

  Successors successors_;
};

}  // namespace starmaze

#pragma once

#include "search/astar.hpp"
#include "search/strategy.hpp"

namespace starmaze {

/// runAStar unobserved, for the successor rules that set kTuned. Each instantiates plain_loop.hpp.
template <class Successors>
Progress runPlainAStar(Frontier& frontier, PlainStrategy strategy, const Successors& successors,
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
  [[nodiscard]] std::vector<Point> route() const override;

  [[nodiscard]] Point lastTaken() const { return progress_.lastTaken; }
  Frontier& frontier() { return *frontier_; }
  [[nodiscard]] const Frontier& frontier() const { return *frontier_; }
  /// The corners of the way from a source to a seen cell.
  [[nodiscard]] virtual std::vector<Point> pathTo(Point end) const = 0;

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
        progress_ = runPlainAStar(*frontier_, strategy_.plain(), successors_, progress_, budget);
        return;
      }
    }
    frontier_->tidy();
    recorder.side = side_;
    progress_ = runAStar(*frontier_, strategy_, successors_, recorder, progress_, budget);
  }

  [[nodiscard]] std::vector<Point> pathTo(Point end) const override {
    std::vector<Point> opened = ancestry(end);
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

  [[nodiscard]] std::vector<Point> abstractRoute() const override {
    return kRefines && expanded() > 0 ? ancestry(lastTaken()) : std::vector<Point>{};
  }

 private:
  /// Otherwise each move is a leg of the path as it stands.
  static constexpr bool kFillsInLeaps = requires { &Successors::appendLeg; };
  static constexpr bool kRefines = requires { &Successors::straighten; };

  Successors successors_;
};

}  // namespace starmaze

#pragma once

#include "search/astar.hpp"
#include "search/engine.hpp"
#include "search/strategy.hpp"

namespace starmaze {

/// runAStar unobserved, for the successor rules that set kTuned.
template <class Successors>
Progress runPlainAStar(Frontier& frontier, PlainStrategy strategy, const Successors& successors,
                       Progress progress, std::int64_t budget);

/// The state of a run of the A* loop, whatever its successor rule.
class BestFirstBase : public Engine {
 public:
  [[nodiscard]] std::int64_t expanded() const override { return progress_.expanded; }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<Point> path() const override;
  [[nodiscard]] bool hasSide(Side side) const override { return side == Side::Forward; }
  [[nodiscard]] Side turn() const override { return Side::Forward; }
  void paintClosed(std::span<const Point> cells, Side side, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override;
  [[nodiscard]] CellState cell(Point at, Side side) const override;
  [[nodiscard]] Cost estimate(Point at, Side /*side*/) const override { return strategy_.estimate(at); }
  [[nodiscard]] const OpenList& queue(Side /*side*/) const override { return frontier_->queue(); }
  [[nodiscard]] int openCount() const override { return frontier_->openCount(); }
  [[nodiscard]] Routes routes() const override;

  [[nodiscard]] Point lastTaken() const { return progress_.lastTaken; }
  /// The corners of the way from a source to a seen cell.
  [[nodiscard]] virtual std::vector<Point> pathTo(Point end) const = 0;

 protected:
  BestFirstBase(const Grid& grid, Frontier& frontier, Strategy strategy, std::span<const Point> sources,
                bool leaps);

  /// The cell, its parent, and so on, source first.
  [[nodiscard]] std::vector<Point> ancestry(Point end) const;

  Frontier* frontier_;
  Strategy strategy_;
  Progress progress_;
};

/// The A* loop with one successor rule.
template <class Successors>
class BestFirst final : public BestFirstBase {
 public:
  /// `makeSuccessors` is given the goals, which outlive what it returns.
  template <class Make>
  BestFirst(const Grid& grid, Frontier& frontier, Strategy strategy, std::span<const Point> sources,
            Make makeSuccessors)
      : BestFirstBase(grid, frontier, std::move(strategy), sources, Successors::kLeaps),
        successors_(makeSuccessors(strategy_.goals())) {}

  void advance(std::int64_t budget, Recorder& recorder) override {
    if constexpr (Successors::kTuned) {
      if (strategy_.isPlain() && !recorder.detailed && recorder.marks == nullptr) {
        progress_ = runPlainAStar(*frontier_, strategy_.plain(), successors_, progress_, budget);
        return;
      }
    }
    progress_ = runAStar(*frontier_, strategy_, successors_, recorder, progress_, budget);
  }

  [[nodiscard]] std::vector<Point> pathTo(Point end) const override {
    std::vector<Point> opened = ancestry(end);
    if constexpr (Successors::kLeaps) {
      std::vector<Point> corners;
      corners.reserve(2 * opened.size());
      corners.push_back(opened.front());
      for (std::size_t leg = 1; leg < opened.size(); ++leg) {
        successors_.appendLeg(opened[leg - 1], opened[leg], corners);
      }
      if constexpr (requires { successors_.straighten(corners); }) successors_.straighten(corners);
      return corners;
    } else {
      return opened;
    }
  }

 private:
  Successors successors_;
};

}  // namespace starmaze

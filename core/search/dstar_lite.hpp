#pragma once

#include "search/distance.hpp"
#include "search/engine.hpp"
#include "search/goals.hpp"

namespace starmaze {

/// D* Lite (Koenig and Likhachev, 2002). It searches from the goals, so what it learns stays true as the
/// start moves. Each cell has g, its settled cost to a goal, and rhs, the cost through its best neighbour.
/// The open cells are those where the two differ; after an edit, only they need work.
class DStarLite final : public Engine {
 public:
  /// Sixteen bytes a cell, reusable from one search to the next.
  struct Memory {
    NodeTable g;
    NodeTable rhs;
    OpenList queue;
  };

  /// Goals may be walls: they count while they are free.
  DStarLite(const Grid& grid, const Query& query, Memory& memory);

  void moveTo(Point start);
  /// After the grid has changed there.
  void cellChanged(Point at);
  /// From now on, lists each expanded cell in `cells`.
  void listExpansionsIn(std::vector<CellIndex>& cells) { expansions_ = &cells; }

  void advance(std::int64_t budget, Recorder& recorder) override;
  [[nodiscard]] std::int64_t expanded() const override { return expanded_; }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<Point> path() const override { return pathFrom(start_); }

  [[nodiscard]] bool hasSide(Side side) const override { return side == Side::Backward; }
  [[nodiscard]] Side turn() const override { return Side::Backward; }
  void paintClosed(std::span<const Point> cells, Side /*side*/, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override {
    for (std::size_t i = 0; i < cells.size(); ++i) looks[i] = g(cells[i]) < kNoPath ? look : looks[i];
  }
  [[nodiscard]] CellState cell(Point at, Side side) const override;
  [[nodiscard]] Cost estimate(Point at, Side /*side*/) const override {
    return distance_.between(start_, at);
  }
  [[nodiscard]] const OpenList& queue(Side /*side*/) const override { return memory_->queue; }
  [[nodiscard]] int openCount() const override { return openCount_; }
  [[nodiscard]] Routes routes() const override;

 private:
  struct Way {
    Cost cost;
    Point next;
  };

  [[nodiscard]] Cost g(Point at) const { return std::min(memory_->g[grid_->indexOf(at)].g(), kNoPath); }
  [[nodiscard]] Cost rhs(Point at) const { return std::min(memory_->rhs[grid_->indexOf(at)].g(), kNoPath); }
  [[nodiscard]] bool isOpen(Point at) const { return g(at) != rhs(at); }
  [[nodiscard]] Cost keyOf(Point at) const;
  [[nodiscard]] Way bestWayFrom(Point at) const;
  [[nodiscard]] std::vector<Point> pathFrom(Point from) const;

  void store(NodeTable& table, Point at, Cost value);
  void enqueue(Point at);
  void reconsider(Point at);
  void settle(Point at, Recorder& recorder);
  void unsettle(Point at);
  bool findWork();
  void dropStaleEntries();

  const Grid* grid_;
  Memory* memory_;
  Diagonal rule_;
  Lengths lengths_;
  Distance distance_;
  Goals goals_;
  Point start_;
  /// The paper's k_m: how far the start has moved. Adding it to new keys saves correcting the old ones.
  Cost drift_ = 0;
  int openCount_ = 0;
  std::int64_t expanded_ = 0;
  Point lastTaken_;
  bool done_ = false;
  std::vector<CellIndex>* expansions_ = nullptr;
};

}  // namespace starmaze

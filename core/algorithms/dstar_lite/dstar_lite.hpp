#pragma once

#include "engine/engine.hpp"
#include "grid/estimate/distance.hpp"
#include "grid/estimate/goals.hpp"
#include "grid/space/cells.hpp"
#include "grid/space/task.hpp"

namespace starmaze {

/// D* Lite (Koenig and Likhachev, 2002). It searches from the goals, so what it learns stays true as the
/// start moves. Each cell has g, its settled cost to a goal, and rhs, the cost through its best neighbour.
/// The open cells are those where the two differ; after an edit, only they need work.
class DStarLite final : public Engine, public QueueInspector {
 public:
  /// Goals may be walls: they count while they are free.
  explicit DStarLite(const Task& task);

  void moveTo(Point start);
  /// After the grid has changed there.
  void cellChanged(Point at);
  /// From now on, lists each expanded cell in `cells`.
  void listExpansionsIn(std::vector<CellIndex>& cells) { expansions_ = &cells; }

  void advance(std::int64_t budget, Recorder& recorder) override;
  [[nodiscard]] std::int64_t expanded() const override { return expanded_; }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<NodeId> path() const override;
  [[nodiscard]] const Inspector* inspector(Side side) const override {
    return side == Side::Backward ? this : nullptr;
  }

  void paintClosed(std::span<const NodeId> nodes, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override {
    for (std::size_t i = 0; i < nodes.size(); ++i) looks[i] = g(cellOf(nodes[i])) < kNoPath ? look : looks[i];
  }
  [[nodiscard]] NodeState stateOf(NodeId node) const override;
  [[nodiscard]] Slot slotOf(NodeId node) const override { return grid_->indexOf(cellOf(node)); }
  [[nodiscard]] Cost estimate(NodeId node) const override { return distance_.between(start_, cellOf(node)); }
  [[nodiscard]] int openCount() const override { return openCount_; }
  [[nodiscard]] std::optional<NodeId> tip() const override {
    return expanded_ > 0 ? std::optional(lastTaken_) : std::nullopt;
  }

 protected:
  [[nodiscard]] const OpenList& queue() const override { return g_->queue(); }

 private:
  struct Way {
    Cost cost;
    Point next;
  };

  [[nodiscard]] Cost g(Point at) const { return std::min(g_->records()[grid_->indexOf(at)].g(), kNoPath); }
  [[nodiscard]] Cost rhs(Point at) const {
    return std::min(rhs_->records()[grid_->indexOf(at)].g(), kNoPath);
  }
  [[nodiscard]] bool isOpen(Point at) const { return g(at) != rhs(at); }
  [[nodiscard]] Cost keyOf(Point at, Cost settled, Cost offered) const;
  [[nodiscard]] Way bestWayFrom(Point at) const;

  void store(NodeTable& table, Point at, Cost value);
  void enqueue(Point at);
  void reconsider(Point at);
  void settle(Point at, Recorder& recorder);
  void settleSilently(Point at, Cost cost);
  void unsettle(Point at);
  bool findWork();
  void dropStaleEntries();

  const Grid* grid_;
  /// Each lends its node table, and the first its open list too.
  std::shared_ptr<Frontier> g_;
  std::shared_ptr<Frontier> rhs_;
  Diagonal rule_;
  NeighbourOrder order_;
  Lengths lengths_;
  Distance distance_;
  Goals goals_;
  Point start_;
  /// The paper's k_m: how far the start has moved. Adding it to new keys saves correcting the old ones.
  Cost drift_ = 0;
  int openCount_ = 0;
  std::int64_t expanded_ = 0;
  NodeId lastTaken_{};
  bool done_ = false;
  /// Until the start moves or the map changes, keys only fall, so an open cell's first entry is its latest.
  bool isFresh_ = true;
  std::vector<CellIndex>* expansions_ = nullptr;
};

}  // namespace starmaze

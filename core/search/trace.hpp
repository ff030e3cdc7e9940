#pragma once

#include "grid/overview.hpp"
#include "search/pathfinder.hpp"

namespace starmaze {

/// A cell of one side of a search.
struct Sighting {
  Point at;
  Side side = Side::Forward;
  CellState state;
};

/// A Pathfinder's running search, on show. Searches are deterministic and quick, so going back is
/// running again: nothing is logged, and memory does not grow with the steps.
class Trace {
 public:
  explicit Trace(Pathfinder& finder) : finder_(&finder) {}

  /// The other calls hold until the Pathfinder is edited or starts something else.
  [[nodiscard]] Refusal start(const Query& query);
  /// To the state after `step` expansions, the last of them cut short after `neighbours`.
  void seek(std::int64_t step, int neighbours = Recorder::kEveryNeighbour);
  [[nodiscard]] bool isSeekingNearest() const { return finder_->handedOver_; }

  /// Where both sides have seen the cell, the one that is further with it.
  [[nodiscard]] Sighting cell(Point at) const;
  [[nodiscard]] Cost estimate(Point at, Side side) const;
  [[nodiscard]] int openCount() const { return engine() != nullptr ? engine()->openCount() : 0; }
  /// In the order they would be taken.
  [[nodiscard]] std::vector<Sighting> open(int limit) const;
  /// The last step's events, and the cells taken before it.
  const Recorder& recent();
  [[nodiscard]] Routes routes() const;

  /// A byte for each `stride` × `stride` block: its CellState::Kind, plus 2 on the backward side.
  [[nodiscard]] std::vector<std::uint8_t> view(const Area& area, int stride);
  [[nodiscard]] std::vector<Area> rectangles(const Area& area) const;
  /// 0 unless the search is hierarchical.
  [[nodiscard]] int chunkSide() const;
  [[nodiscard]] std::vector<Point> entrances(const Area& area) const;

 private:
  [[nodiscard]] const Engine* engine() const { return finder_->engine_.get(); }
  [[nodiscard]] bool hasBothSides() const {
    return engine()->hasSide(Side::Forward) && engine()->hasSide(Side::Backward);
  }
  [[nodiscard]] bool runs(Algorithm algorithm) const;
  [[nodiscard]] std::vector<Sighting> openOn(Side side, int limit) const;
  void restart();

  Pathfinder* finder_;
  Query query_;
  int neighbours_ = Recorder::kEveryNeighbour;
  /// Whether the search ended before its last steps were due to be recorded.
  bool endedUnobserved_ = false;
  /// The cells taken by a search that leaps: too few and far between to find by sampling.
  Bitboard marks_;
  /// Kept from frame to frame, while the view stands still.
  Overview overview_;
};

}  // namespace starmaze

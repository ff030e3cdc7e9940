#pragma once

#include "algorithms/hpa/hierarchy.hpp"
#include "grid/estimate/destination.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

/// HPA* (Botea, Müller and Schaeffer, "Near Optimal Hierarchical Path-Finding", 2004): the search leaps
/// from entrance to entrance, and its path is refined from the chunks' stored trees, then straightened.
class ChunkEntrances : public LeptCells {
 public:
  static constexpr bool kTuned = true;

  ChunkEntrances(const Task& task, const Frontier& frontier, const GoalCells& destination);
  static void prepare(const Map& map, const Options& options);
  static Structure structure(const Map& map, const Options& options, const Area& area);

  template <class Observer, class Visit>
  [[gnu::always_inline]] void forEachMove(const Taken& cell, Observer& /*observer*/, Visit&& visit) const {
    const Point at = cellOf(cell.id);
    const auto offer = [&](Point to, Cost cost) { visit(leap(cell.id, to, cost)); };
    const Chunk& chunk = hierarchy_->chunkAt(at);
    const int here = chunk.entranceAt(at);

    if (isSource(cell) || goalsByChunk_.has(hierarchy_->chunkIndex(at))) [[unlikely]] {
      for (const Move& move : movesOffTheGraph(cell)) visit(move);
      if (here < 0) return;
    }
    forEachDirection(chunk.entrances[here].crossings, [&](Direction direction) {
      const Point to = at + kSteps[direction];
      offer(to, lengths_.of(direction) * grid_->cost(to));
    });
    // After a leap within the chunk, a second could not beat the first one's own leap to the same place.
    if (!isSource(cell) && chunkOf(cellOf(frontier_->parentOf(*this, cell.id))) == chunkOf(at)) return;
    const std::size_t count = chunk.entrances.size();
    for (std::size_t to = 0; to < count; ++to) {
      const Cost cost = chunk.fares[here * count + to].cost(lengths_);
      if (cost != 0) offer(chunk.entrances[to].at, cost);
    }
  }

  void appendLeg(Point from, Point to, std::vector<Point>& corners) const;
  /// Takes out the detours that entrances force. `cells` lists every cell, before and after.
  void straighten(std::vector<Point>& cells) const;

 private:
  [[nodiscard]] Point chunkOf(Point at) const { return {at.x >> sideBits_, at.y >> sideBits_}; }
  /// From a start that is no entrance, and to the goals in the cell's chunk.
  [[nodiscard]] std::vector<Move> movesOffTheGraph(const Taken& cell) const;
  /// Within one chunk. False if there is no way.
  bool appendWay(Point from, Point to, std::vector<Point>& cells) const;
  [[nodiscard]] Cost costOf(Point from, std::span<const Point> cells) const;
  bool appendShortcut(Point from, Point to, Cost toBeat, std::vector<Point>& cells) const;

  Hierarchy* hierarchy_;
  const Map* map_;
  Scratch* scratch_;
  const GoalCells* destination_;
  const Frontier* frontier_;
  Options options_;
  Lengths lengths_;
  int sideBits_;
  PointIndex goalsByChunk_;
};

}  // namespace starmaze

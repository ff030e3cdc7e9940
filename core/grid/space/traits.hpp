#pragma once

#include "engine/engine.hpp"
#include "grid/geometry.hpp"
#include "grid/space/task.hpp"

namespace starmaze {

/// From the start, from the goals, or from both in turns.
enum class Growth : std::uint8_t { Forward, Backward, Both };
/// Where a move from a cell leads.
enum class SuccessorKind : std::uint8_t { Neighbours, Jumps, Rectangles, Chunks, Sight };

/// What an algorithm searches over in place of single cells, within an area.
struct Structure {
  std::vector<Area> rectangles;
  int chunkSide = 0;
  std::vector<Point> entrances;
};

/// What an algorithm accepts, guarantees and shows. Code asks these, never the algorithm's name.
struct Traits {
  /// As JavaScript, links and flags spell it.
  const char* name;
  /// The task's options are not refused, and its one source is free.
  std::unique_ptr<Engine> (*start)(const Task&);

  Ranking ranking = Ranking::F;
  Growth direction = Growth::Forward;
  SuccessorKind successors = SuccessorKind::Neighbours;
  /// Each round of iterative deepening is depth-first, within this.
  Bound bound = Bound::None;
  const Geometry* geometry = &kAlongTheGrid;
  /// False if no setting guarantees a shortest path.
  bool exact = true;
  bool takesTerrain = true;
  bool cutsCorners = true;
  bool takesMistakes = false;
  /// It repairs its answer after an edit, which needs keys of its own: no weight, tie-break or overestimate.
  bool replans = false;

  /// Work that `solve` does ahead, and that a search on show leaves until it is needed.
  void (*prepare)(const Map&, const Options&) = nullptr;
  Structure (*structure)(const Map&, const Options&, const Area&) = nullptr;

  [[nodiscard]] bool estimates() const {
    return ranking == Ranking::F || ranking == Ranking::H || bound == Bound::F;
  }
  [[nodiscard]] bool ranksByArrival() const { return ranking == Ranking::Queue || ranking == Ranking::Stack; }
  /// Whether it finds the fewest moves, whatever they cost.
  [[nodiscard]] bool countsMoves() const { return ranking == Ranking::Queue || bound == Bound::Depth; }
  /// Whether it needs no more of a space than its moves, and so takes graphs and every Revisit.
  [[nodiscard]] bool suitsAnySpace() const {
    return successors == SuccessorKind::Neighbours && direction == Growth::Forward;
  }
  /// Whether it passes over cells, where the others try each neighbour.
  [[nodiscard]] bool leaps() const {
    return successors == SuccessorKind::Jumps || successors == SuccessorKind::Rectangles ||
           successors == SuccessorKind::Chunks;
  }
  /// Whether it takes every reachable cell before it gives up, as `nearest` needs.
  [[nodiscard]] bool visitsEveryCell() const { return !leaps() && direction == Growth::Forward; }
};

/// By Algorithm. The table is in algorithms/table.cpp.
std::span<const Traits> allTraits();

inline const Traits& traitsOf(Algorithm algorithm) {
  return allTraits()[static_cast<std::size_t>(algorithm)];
}

inline Ordering orderingOf(const Options& options) {
  const Traits& traits = traitsOf(options.algorithm);
  return {traits.ranking, options.weight, options.tieBreak, options.mistakes, options.revisit, traits.bound};
}

/// Those of the paths along the grid that the search is measured against.
inline Rules rulesOf(const Options& options) {
  return {traitsOf(options.algorithm).geometry->diagonalRule(options), options.costModel, options.size};
}

}  // namespace starmaze

#pragma once

#include "engine/frontier.hpp"

namespace starmaze {

/// How far a search has got.
struct Progress {
  std::int64_t expanded = 0;
  NodeId lastTaken{};
  /// Whether it has come to a goal, and to which.
  bool arrived = false;
  NodeId goal{};
};

/// A* (Hart, Nilsson and Raphael, 1968), for at most `budget` expansions. Call it again to go on.
///
/// This one loop is also most of the other algorithms, through its three parameters:
///  - `space` lists the moves from a node: along the edges of a graph (graph/), to a cell's neighbours
///    (grid/space/neighbours.hpp), or in leaps to jump points, across rectangles or chunks (algorithms/);
///  - `strategy` puts the open list in order: by g + h for A*, g for Dijkstra, h for greedy search, and
///    by arrival for breadth-first and depth-first search (strategy.hpp);
///  - `observer` is told of each decision, for the animation. The silent one compiles to nothing.
[[gnu::always_inline]] inline Progress runAStar(const Space auto& space, Frontier& frontier, auto& strategy,
                                                auto& observer, Progress progress, std::int64_t budget) {
  const auto arriveAt = [&](NodeId goal) {
    progress.arrived = true;
    progress.goal = goal;
  };

  for (; budget > 0 && frontier.hasOpen() && !progress.arrived; --budget) {
    // Take the most promising open node, and close it. Provided that no move lowers h by more than the
    // move costs, no cheaper way to this node is left to find.
    const Taken node = frontier.takeFirst(space);
    progress.expanded += 1;
    progress.lastTaken = node.id;
    strategy.taken(node);
    observer.taken(node, space, frontier);

    // A goal counts when it is taken, not when it is first seen: until now its g could still fall.
    if (strategy.isGoal(node.id)) {
      arriveAt(node.id);
      break;
    }

    space.forEachMove(node, observer, [&] [[gnu::always_inline]] (const Move& move) {
      if (progress.arrived || observer.isPaused()) return;
      const Record next = frontier.record(move.slot);
      const Cost g = strategy.costVia(node, move);

      // Open the next node if it is new, or if this way to it is better than the one it has. A closed
      // node stays closed, unless the strategy reopens nodes because h may not be consistent.
      const bool better = strategy.prefers(g, next);
      observer.considered(move, g, next, better);
      if (!better) return;
      frontier.open(space, move, g, strategy.rank(move, g));

      if (strategy.stopsOnSight(move.to)) arriveAt(move.to);  // Only as a deliberate mistake.
    });
  }
  return progress;
}

}  // namespace starmaze

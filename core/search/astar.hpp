#pragma once

#include "search/frontier.hpp"

namespace starmaze {

/// How far a search has got.
struct Progress {
  std::int64_t expanded = 0;
  Point lastTaken;
  /// Whether it has come to a goal, and to which.
  bool arrived = false;
  Point goal;
};

/// A* (Hart, Nilsson and Raphael, 1968), for at most `budget` expansions. Call it again to go on.
///
/// This one loop is also most of the other algorithms, through its three parameters:
///  - `strategy` puts the open list in order: by g + h for A*, g for Dijkstra, h for greedy search, and
///    by arrival for breadth-first and depth-first search (strategy.hpp);
///  - `successors` lists the moves from a cell: to its neighbours (neighbours.hpp), or in leaps to jump
///    points (algorithms/jps), across rectangles (algorithms/rsr) or across chunks (algorithms/hpa);
///  - `observer` is told of each decision, for the animation. The silent one compiles to nothing.
template <class Strategy, class Successors, class Observer>
[[gnu::always_inline]] inline Progress runAStar(Frontier& frontier, Strategy& strategy,
                                                const Successors& successors, Observer& observer,
                                                Progress progress, std::int64_t budget) {
  const auto arriveAt = [&](Point goal) {
    progress.arrived = true;
    progress.goal = goal;
  };

  for (; budget > 0 && frontier.hasOpen() && !progress.arrived; --budget) {
    // Take the most promising open cell, and close it. Provided that no move lowers h by more than the
    // move costs, no cheaper way to this cell is left to find.
    const Taken cell = frontier.takeFirst<Successors::kLeaps>();
    progress.expanded += 1;
    progress.lastTaken = cell.at;
    strategy.taken(cell);
    observer.taken(cell, frontier);

    // A goal counts when it is taken, not when it is first seen: until now its g could still fall.
    if (strategy.isGoal(cell.at)) {
      arriveAt(cell.at);
      break;
    }

    successors.forEach(cell, observer, [&] [[gnu::always_inline]] (const Move& move) {
      if (progress.arrived || observer.isPaused()) return;
      const Node next = frontier.node(move.index);
      const Cost g = strategy.costVia(cell, move);

      // Open the cell if it is new, or if this way to it is better than the one it has.
      const bool better = !next.isClosed() && strategy.prefers(g, next);
      observer.considered(move, g, next, better);
      if (!better) return;
      frontier.open<Successors::kLeaps>(move, g, strategy.rank(move, g));

      if (strategy.stopsOnSight(move.to)) arriveAt(move.to);  // Only as a deliberate mistake.
    });
  }
  return progress;
}

}  // namespace starmaze

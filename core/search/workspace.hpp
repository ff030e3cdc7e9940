#pragma once

#include <memory>

#include "grid/rectangles.hpp"
#include "search/dstar_lite.hpp"
#include "search/hierarchy.hpp"
#include "search/jps.hpp"

namespace starmaze {

/// Everything of a grid's size that searches need. Each part is built when an algorithm first asks for it,
/// then reused by every query and repaired after edits.
class Workspace {
 public:
  explicit Workspace(const Grid& grid) : grid_(&grid) {}

  /// The query is not refused, and its start is free. Its goals are free too, unless it asks for the
  /// nearest cell. Only the latest engine may be used.
  std::unique_ptr<Engine> startEngine(const Query& query, std::vector<Point> wishes);
  /// Dijkstra's algorithm outwards from the goals, with nowhere to stop.
  std::unique_ptr<Engine> startFlood(const Query& query);

  /// Whether the algorithm visits every reachable cell before it gives up, as `nearest` needs.
  static bool visitsEveryCell(Algorithm algorithm) { return algorithm <= Algorithm::Greedy; }
  static bool leaps(Algorithm algorithm) {
    return algorithm == Algorithm::JumpPoint || algorithm == Algorithm::Rectangles ||
           algorithm == Algorithm::Hierarchical;
  }

  const Rectangles& rectangles();
  Hierarchy& hierarchy(const Options& options);

  void cellChanged(Point at, bool wallChanged);

 private:
  const JumpBoards& jumpBoards(Diagonal rule);

  const Grid* grid_;
  /// By Side.
  std::array<Frontier, 2> frontiers_;
  /// For the rules that keep off corners, and those that cut them.
  std::array<std::unique_ptr<JumpBoards>, 2> jumpBoards_;
  std::vector<JumpPoints::Leap> leaps_;
  std::unique_ptr<Rectangles> rectangles_;
  /// One rectangle can be most of the map, so its repair waits until a search needs it.
  std::vector<Point> editsSinceRectangles_;
  /// For each movement rule and cost model.
  std::array<std::unique_ptr<Hierarchy>, 8> hierarchies_;
  std::unique_ptr<DStarLite::Memory> dStarMemory_;
};

}  // namespace starmaze

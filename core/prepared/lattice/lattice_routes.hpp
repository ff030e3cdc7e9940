#pragma once

#include "prepared/lattice/overlay_search.hpp"
#include "prepared/waypoints.hpp"

namespace starmaze::prepared {

/// Shortest paths on any terrain. A query sweeps the blocks of its two ends, and searches between their
/// rims a block at a stride.
class LatticeRoutes {
 public:
  LatticeRoutes(Maze maze, Overlay overlay, Diagonal rule, CostModel model);

  [[nodiscard]] bool isFree(Point at) const { return priceAt(at) != 0; }
  /// Fills an empty list with the waypoints between two free cells, if there is a path. Returns how many
  /// nodes it reached.
  std::int64_t findPath(Point start, Point goal, std::vector<Point>& path);
  [[nodiscard]] Tally tally(std::span<const Point> path) const;

  [[nodiscard]] const Overlay& overlay() const { return overlay_; }

 private:
  /// A sweep of one block, from or to one cell.
  template <Flow kFlow>
  struct Patch {
    Floor floor;
    /// The second lane is idle. It makes each minimum a vector one, which needs no branch.
    Sweep<2, kFlow> sweep{};
    BlockId block = 0;
    Point origin{};
    std::vector<Gate> gates{};
  };

  [[nodiscard]] int priceAt(Point at) const { return maze_.costs[at.y * maze_.width + at.x]; }
  template <Flow kFlow>
  void sweep(Patch<kFlow>& patch, BlockId block, Point source);
  template <Flow kFlow>
  void listGates(Patch<kFlow>& patch);
  /// Continues a path that ends in the patch to the patch's source.
  template <Flow kFlow>
  void followToSource(const Patch<kFlow>& patch, std::vector<Point>& path);
  /// Continues a path that ends at a node of the last search, back to its entry.
  void followToEntry(LatticeNode node, std::vector<Point>& path);

  Maze maze_;
  Overlay overlay_;
  OverlaySearch search_;
  Patch<Flow::Outwards> fromStart_;
  Patch<Flow::Inwards> toGoal_;
  /// For a crossing whose way is not stored.
  Patch<Flow::Outwards> between_;
  std::vector<Run> runs_;
};

}  // namespace starmaze::prepared

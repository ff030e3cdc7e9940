#pragma once

#include <queue>

#include "prepared/lattice/overlay.hpp"

namespace starmaze::prepared {

/// Fills an overlay's table. Each landmark is the node furthest from those before it, and every part
/// of the map gets its own in the same search.
class LandmarkPlacer {
 public:
  /// The overlay has its blocks, its parts and an empty table.
  explicit LandmarkPlacer(Overlay& overlay);

  Work step();
  [[nodiscard]] bool done() const { return landmark_ == overlay_.table.landmarks(); }
  [[nodiscard]] double progress() const;

 private:
  struct Open {
    Cost cost;
    LatticeNode node;

    friend bool operator<(const Open& a, const Open& b) { return a.cost > b.cost; }
  };

  void seed(LatticeNode node);
  Work expand();
  void recordSide(LatticeNode first);

  Overlay& overlay_;
  /// The search before the first, from any node, finds where to begin and how large the costs are.
  int landmark_ = -1;
  /// Counts through the nodes twice: to seed the search, and after it to record its costs.
  int position_ = 0;
  int expanded_ = 0;
  Cost dearest_ = 0;
  std::vector<Cost> costs_;
  /// By node: the least of its distances so far.
  std::vector<Cost> nearest_;
  /// By the node that stands for a part: the next landmark there.
  std::vector<LatticeNode> furthest_;
  std::priority_queue<Open> open_;
};

}  // namespace starmaze::prepared

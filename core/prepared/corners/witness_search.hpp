#pragma once

#include <vector>

#include "prepared/corners/graph.hpp"

namespace starmaze::prepared {

/// Decides whether a way through a node is needed, by looking for a witness: a way round the node that costs
/// no more. It gives up early, since a missed witness only leaves a spare shortcut.
class WitnessSearch {
 public:
  static constexpr int kBytesPerNode = sizeof(Cost);

  WitnessSearch(const CornerGraph& graph, Metric metric);

  /// Call once for each node of the graph.
  void addNode();

  /// Forgets the last search.
  void start(CornerId from, CornerId avoided);
  /// Whether there is a way to `target` for at most `limit`. What it reaches serves the later targets too.
  bool finds(CornerId target, Cost limit);
  /// Done since the last call.
  Work takeWork();

 private:
  struct Open {
    Cost key;
    CornerId node;

    friend bool operator<(const Open& a, const Open& b) { return a.key > b.key; }
  };

  bool search(CornerId target, Cost limit);

  const CornerGraph& graph_;
  Metric metric_;
  CornerId avoided_ = kNoCorner;
  Work work_ = 0;
  /// By node; kNoPath unless it is in `reached_`.
  std::vector<Cost> costs_;
  /// By node: whether its links have been followed since its cost last fell.
  std::vector<bool> isExpanded_;
  std::vector<CornerId> reached_;
  /// A heap.
  std::vector<Open> open_;
};

}  // namespace starmaze::prepared

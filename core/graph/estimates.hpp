#pragma once

#include "engine/frontier.hpp"
#include "graph/graph.hpp"

namespace starmaze {

/// Whether h falls along the arc by more than it costs. Rounding each of the three to the unit is no fault.
inline bool isInconsistent(const Graph& graph, NodeId from, const Graph::Arc& arc) {
  return graph.estimate(from) > arc.cost + graph.estimate(arc.to) + 2;
}

bool isConsistent(const Graph& graph);

/// What can be said of one node's h.
struct EstimateReview {
  /// The true cost to the nearest goal, or kNoPath. An admissible h lies between 0 and this.
  Cost remaining = kNoPath;
  bool overestimates = false;
  /// Its edges are consistent with an h between these, given that of its neighbours. kNoPath is no limit.
  Cost least = 0;
  Cost most = kNoPath;
};

/// By node.
std::vector<EstimateReview> reviewEstimates(const Graph& graph, std::span<const NodeId> goals,
                                            Scratch& scratch);

}  // namespace starmaze

#include "graph/estimates.hpp"

#include "graph/graph_space.hpp"

namespace starmaze {

bool isConsistent(const Graph& graph) {
  for (int from = 0; from < graph.nodeCount(); ++from) {
    for (const Graph::Arc& arc : graph.arcsFrom(nodeNumbered(from))) {
      if (isInconsistent(graph, nodeNumbered(from), arc)) return false;
    }
  }
  return true;
}

std::vector<EstimateReview> reviewEstimates(const Graph& graph, std::span<const NodeId> goals,
                                            Scratch& scratch) {
  const Graph back = graph.reversed();
  GraphSearch flood(scratch, {Ranking::G}, {back, {}, false});
  for (const NodeId goal : goals) flood.addSource(goal);
  for (Recorder idle; !flood.done();) flood.advance(kSlice, idle);

  std::vector<EstimateReview> reviews(graph.nodeCount());
  for (int number = 0; number < graph.nodeCount(); ++number) {
    const NodeId node = nodeNumbered(number);
    EstimateReview& review = reviews[number];
    review.remaining = flood.stateOf(node).g;
    // Each cost on the way may have been rounded down by half a unit.
    const Cost slack = std::min<Cost>(graph.nodeCount(), review.remaining >> 32U);
    review.overestimates = graph.estimate(node) > review.remaining + slack;
    for (const auto& [to, cost] : graph.arcsFrom(node)) {
      if (to == node) continue;
      review.most = std::min(review.most, cost + graph.estimate(to));
      reviews[numberOf(to)].least = std::max(reviews[numberOf(to)].least, graph.estimate(node) - cost);
    }
  }
  for (const NodeId goal : goals) reviews[numberOf(goal)].most = 0;
  return reviews;
}

}  // namespace starmaze

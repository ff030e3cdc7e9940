#pragma once

#include "engine/best_first.hpp"
#include "graph/graph.hpp"

namespace starmaze {

/// What a search of a graph is started with. The graph outlives the search.
struct GraphTask {
  const Graph& graph;
  std::span<const NodeId> goals;
};

/// The Destination of a search on a graph, whose estimates are given with it.
class GoalNodes {
 public:
  explicit GoalNodes(const GraphTask& task)
      : graph_(&task.graph), goals_(task.goals.begin(), task.goals.end()) {
    std::ranges::sort(goals_);
  }

  [[nodiscard]] bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }
  [[nodiscard]] Cost estimate(NodeId node) const { return graph_->estimate(node); }
  [[nodiscard]] KeySpread spread() const { return {0, 4 * graph_->usualCost()}; }

 private:
  const Graph* graph_;
  std::vector<NodeId> goals_;
};

/// A graph as a Space: a move along each edge, in the order in which they were given.
class AlongEdges {
 public:
  static constexpr bool kKeepsParents = true;

  AlongEdges(const GraphTask& task, const Frontier& /*frontier*/, const GoalNodes& /*goals*/)
      : graph_(&task.graph) {}

  static Slot slotOf(NodeId node) { return numberOf(node); }

  void forEachMove(const Taken& node, auto& /*observer*/, auto&& visit) const {
    for (const auto& [to, cost] : graph_->arcsFrom(node.id)) visit(Move{node.id, to, slotOf(to), cost});
  }

 private:
  const Graph* graph_;
};

}  // namespace starmaze

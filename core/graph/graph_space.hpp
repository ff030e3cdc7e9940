#pragma once

#include "engine/best_first.hpp"
#include "graph/graph.hpp"

namespace starmaze {

/// What a search of a graph is started with. The graph outlives the search.
struct GraphTask {
  const Graph& graph;
  std::span<const NodeId> goals;
  /// Otherwise h is 0.
  bool estimates = true;
};

/// The Destination of a search on a graph, whose estimates are given with it.
class GoalNodes {
 public:
  explicit GoalNodes(const GraphTask& task)
      : graph_(&task.graph), estimates_(task.estimates), goals_(task.goals.begin(), task.goals.end()) {
    std::ranges::sort(goals_);
  }

  [[nodiscard]] bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }
  [[nodiscard]] Cost estimate(NodeId node) const { return estimates_ ? graph_->estimate(node) : 0; }
  [[nodiscard]] std::uint32_t tieOf(TieBreak rule, NodeId node, Cost /*h*/) const {
    if (rule == TieBreak::Name) return graph_->placeByName(node);
    return estimates_ ? graph_->placeByEstimate(node) : 0;
  }
  [[nodiscard]] KeySpread spread() const { return {0, 4 * graph_->usualCost()}; }

 private:
  const Graph* graph_;
  bool estimates_;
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

/// The A* loop on a graph.
class GraphSearch final : public BestFirst<AlongEdges, GoalNodes> {
 public:
  GraphSearch(Scratch& scratch, const Ordering& ordering, const GraphTask& task)
      : BestFirst({scratch, {.slots = task.graph.nodeCount(), .keepsParents = true}, ordering}, task) {}

  void advance(std::int64_t budget, Recorder& recorder) override;
};

}  // namespace starmaze

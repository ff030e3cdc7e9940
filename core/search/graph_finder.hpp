#pragma once

#include "engine/engine.hpp"
#include "graph/estimates.hpp"
#include "grid/estimate/guarantee.hpp"
#include "search/query.hpp"

namespace starmaze {

struct GraphQuery {
  NodeId start{};
  std::vector<NodeId> goals;
  /// The usual ones on a graph differ from a grid's in two places.
  Options options{.tieBreak = TieBreak::Name, .mistakes = {}, .revisit = Revisit::Reopen};
};

struct GraphResult {
  Status status = Status::Unreachable;
  /// Infinite without a path.
  double cost = 0;
  std::vector<NodeId> path;
  std::int64_t expanded = 0;
  bool guaranteed = false;
};

/// A graph, and the scratch memory of its searches.
class GraphFinder {
 public:
  explicit GraphFinder(Graph graph) : graph_(std::move(graph)) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }
  /// The query's nodes are the graph's, and refusalOnGraph has nothing against it. The search must not
  /// outlive the finder.
  [[nodiscard]] std::unique_ptr<Engine> start(const GraphQuery& query);
  [[nodiscard]] GraphResult solve(const GraphQuery& query);
  /// Of a search that is done.
  [[nodiscard]] GraphResult resultOf(const Engine& search, const GraphQuery& query);
  /// Whether h is admissible is found out once for each set of goals, and only if it is not consistent.
  [[nodiscard]] Doubts doubtsAbout(const GraphQuery& query);
  [[nodiscard]] std::vector<EstimateReview> review(std::span<const NodeId> goals) {
    return reviewEstimates(graph_, goals, scratch_);
  }

 private:
  bool isAdmissible(const std::vector<NodeId>& goals);

  Graph graph_;
  Scratch scratch_;
  bool isConsistent_ = isConsistent(graph_);
  std::vector<NodeId> reviewedGoals_;
  bool wasAdmissible_ = false;
};

}  // namespace starmaze

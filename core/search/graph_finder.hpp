#pragma once

#include "engine/engine.hpp"
#include "graph/graph.hpp"
#include "search/query.hpp"

namespace starmaze {

struct GraphQuery {
  NodeId start{};
  std::vector<NodeId> goals;
  /// Of these, a graph has the algorithm, which is one of the first five, and the weight.
  Options options;
};

struct GraphResult {
  Status status = Status::Unreachable;
  /// Infinite without a path.
  double cost = 0;
  std::vector<NodeId> path;
  std::int64_t expanded = 0;
};

/// A graph, and the scratch memory of its searches.
class GraphFinder {
 public:
  explicit GraphFinder(Graph graph) : graph_(std::move(graph)) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }
  /// The query's nodes are the graph's. The search must not outlive the finder.
  [[nodiscard]] std::unique_ptr<Engine> start(const GraphQuery& query);
  [[nodiscard]] GraphResult solve(const GraphQuery& query);
  /// Of a search that is done.
  [[nodiscard]] GraphResult resultOf(const Engine& search) const;

 private:
  Graph graph_;
  Scratch scratch_;
};

/// Without an estimate, h has no weight.
Ordering orderingOf(const GraphQuery& query);

}  // namespace starmaze

// Graphs. A query's options are those that were sent last, and its ends are the start and then the goals.
#include "inspect/graph_trace.hpp"
#include "rows.hpp"

namespace starmaze {
namespace {

struct GraphAnswer {
  int status = 0;
  double cost = 0;
  int expanded = 0;
  bool guaranteed = false;
  Js<std::int32_t> path;
};

/// `edges` holds the two nodes and the cost of each.
GraphFinder* newGraphFinder(const Js<double>& estimates, const Js<double>& edges,
                            const Js<std::int32_t>& placesByName) {
  const std::vector<double> numbers = valuesOf(edges);
  std::vector<Edge> list;
  list.reserve(numbers.size() / 3);
  for (std::size_t at = 0; at < numbers.size(); at += 3) {
    list.push_back({static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1]), numbers[at + 2]});
  }
  Graph graph(valuesOf(estimates), list);
  graph.setPlacesByName(valuesOf(placesByName));
  return new GraphFinder(std::move(graph));
}

GraphQuery graphQuery(const Js<std::int32_t>& ends) {
  const std::vector<NodeId> nodes = nodesOf(ends);
  return {nodes.front(), {nodes.begin() + 1, nodes.end()}, sentQuery().options};
}

GraphAnswer answerWith(const GraphResult& result) {
  return {static_cast<int>(result.status), result.cost, static_cast<int>(result.expanded), result.guaranteed,
          copyOf(result.path)};
}

GraphAnswer solveGraph(GraphFinder& finder, const Js<std::int32_t>& ends) {
  return answerWith(finder.solve(graphQuery(ends)));
}

GraphTrace* newGraphTrace(GraphFinder& finder, const Js<std::int32_t>& ends) {
  return new GraphTrace(finder, graphQuery(ends));
}
GraphAnswer tracedAnswer(GraphTrace& trace) { return answerWith(trace.result()); }

Js<std::int32_t> tracedRoute(GraphTrace& trace) {
  RouteChange change = trace.route(Side::Forward);
  change.added.push_back(nodeNumbered(change.kept));
  return copyOf(change.added);
}

int graphRefusal() { return static_cast<int>(refusalOnGraph(sentQuery().options)); }

/// The four fields of each node's EstimateReview.
Js<double> reviewRows(GraphFinder& finder, const Js<std::int32_t>& goals) {
  const double unit = finder.graph().unit();
  std::vector<double> rows;
  for (const auto& [remaining, overestimates, least, most] : finder.review(nodesOf(goals))) {
    rows.insert(rows.end(),
                {shown(remaining, unit), overestimates ? 1.0 : 0.0, shown(least, unit), shown(most, unit)});
  }
  return copyOf(rows.data(), rows.size());
}

/// The two nodes of each.
Js<std::int32_t> inconsistentEdges(GraphFinder& finder) {
  const Graph& graph = finder.graph();
  std::vector<NodeId> ends;
  for (int from = 0; from < graph.nodeCount(); ++from) {
    for (const Graph::Arc& arc : graph.arcsFrom(nodeNumbered(from))) {
      if (isInconsistent(graph, nodeNumbered(from), arc))
        ends.insert(ends.end(), {nodeNumbered(from), arc.to});
    }
  }
  return copyOf(ends);
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  emscripten::value_object<GraphAnswer> answer("GraphAnswer");
  answer.field("status", &GraphAnswer::status)
      .field("cost", &GraphAnswer::cost)
      .field("guaranteed", &GraphAnswer::guaranteed)
      .field("expanded", &GraphAnswer::expanded);
  addJsField<&GraphAnswer::path>(answer, "path");
  emscripten::class_<GraphFinder>("GraphFinder")
      .constructor(&newGraphFinder)
      .function("solve", &solveGraph)
      .function("review", &reviewRows)
      .function("inconsistentEdges", &inconsistentEdges);
  emscripten::function("graphRefusal", &graphRefusal);
  emscripten::class_<GraphTrace, emscripten::base<Trace>>("GraphTrace")
      .constructor(&newGraphTrace)
      .function("doubts", &GraphTrace::doubts)
      .function("route", &tracedRoute)
      .function("result", &tracedAnswer);
}

}  // namespace starmaze

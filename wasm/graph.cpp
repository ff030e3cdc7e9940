// Graphs. A query's options are those that were sent last, and its ends are the start and then the goals.
#include "inspect/graph_trace.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

struct GraphAnswer {
  int status = 0;
  double cost = 0;
  int expanded = 0;
  Js<std::int32_t> path;
};

/// `edges` holds the two nodes and the cost of each.
GraphFinder* newGraphFinder(const Js<double>& estimates, const Js<double>& edges) {
  const std::vector<double> numbers = valuesOf(edges);
  std::vector<Edge> list;
  list.reserve(numbers.size() / 3);
  for (std::size_t at = 0; at < numbers.size(); at += 3) {
    list.push_back({static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1]), numbers[at + 2]});
  }
  return new GraphFinder(Graph(valuesOf(estimates), list));
}

GraphQuery graphQuery(const Js<std::int32_t>& ends) {
  const std::vector<NodeId> nodes = nodesOf(ends);
  return {nodes.front(), {nodes.begin() + 1, nodes.end()}, sentQuery().options};
}

GraphAnswer answerWith(const GraphResult& result) {
  return {static_cast<int>(result.status), result.cost, static_cast<int>(result.expanded),
          copyOf(result.path)};
}

GraphAnswer solveGraph(GraphFinder& finder, const Js<std::int32_t>& ends) {
  return answerWith(finder.solve(graphQuery(ends)));
}

GraphTrace* newGraphTrace(GraphFinder& finder, const Js<std::int32_t>& ends) {
  return new GraphTrace(finder, graphQuery(ends));
}
GraphAnswer tracedAnswer(GraphTrace& trace) { return answerWith(trace.result()); }

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  emscripten::value_object<GraphAnswer> answer("GraphAnswer");
  answer.field("status", &GraphAnswer::status)
      .field("cost", &GraphAnswer::cost)
      .field("expanded", &GraphAnswer::expanded);
  addJsField<&GraphAnswer::path>(answer, "path");
  emscripten::class_<GraphFinder>("GraphFinder").constructor(&newGraphFinder).function("solve", &solveGraph);
  emscripten::class_<GraphTrace, emscripten::base<Trace>>("GraphTrace")
      .constructor(&newGraphTrace)
      .function("result", &tracedAnswer);
}

}  // namespace starmaze

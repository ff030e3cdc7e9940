// What a trace of any space offers. A node crosses as its number.
#include "rows.hpp"

namespace starmaze {
namespace {

struct Moment {
  int step = 0;
  /// The expansions that it took to get here from the moment before.
  int work = 0;
  int openCount = 0;
  bool done = false;
};

Moment momentOf(const Trace& trace, std::int64_t work) {
  return {static_cast<int>(trace.step()), static_cast<int>(work), trace.openCount(), trace.done()};
}

Moment seek(Trace& trace, int step, int neighbours) { return momentOf(trace, trace.seek(step, neighbours)); }
/// No work is done if the node cannot be taken.
Moment takeNode(Trace& trace, std::uint32_t node) {
  return momentOf(trace, trace.take(NodeId{node}) ? 1 : 0);
}

Js<double> nodeRow(Trace& trace, std::uint32_t node) {
  Rows(trace).add(trace.sight(NodeId{node}));
  return Rows::send();
}

Js<double> openRows(Trace& trace, int limit) {
  Rows rows(trace);
  for (const Sighting& seen : trace.open(limit)) rows.add(seen);
  return Rows::send();
}

Js<double> closedRows(Trace& trace, int limit) {
  const Recorder& recent = trace.recent();
  Rows rows(trace);
  for (int ago = 0; ago < std::min(limit, recent.rememberedCount()); ++ago) rows.add(recent.takenAgo(ago));
  return Rows::send();
}

Js<double> eventRows(Trace& trace) {
  Rows rows(trace);
  for (const Event& event : trace.recent().events()) rows.add(event);
  return Rows::send();
}

/// The node and the cost of each.
Js<double> movePairs(Trace& trace, std::uint32_t node) {
  std::vector<double> pairs;
  for (const Move& move : trace.moves(NodeId{node})) {
    pairs.push_back(std::to_underlying(move.to));
    pairs.push_back(trace.costOf(move.cost));
  }
  return copyOf(pairs.data(), pairs.size());
}

Js<std::int32_t> history(Trace& trace) { return copyOf(trace.history()); }

Js<double> walkCosts(Trace& trace, const Js<std::int32_t>& path) {
  const std::vector<double> costs = trace.walk(nodesOf(path));
  return copyOf(costs.data(), costs.size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::value_object<Moment>("Moment")
      .field("step", &Moment::step)
      .field("work", &Moment::work)
      .field("openCount", &Moment::openCount)
      .field("done", &Moment::done);
  emscripten::class_<Trace>("Trace")
      .function("seek", &seek)
      .function("bound", &Trace::bound)
      .function("history", &history)
      .function("take", &takeNode)
      .function("node", &nodeRow)
      .function("open", &openRows)
      .function("closed", &closedRows)
      .function("events", &eventRows)
      .function("moves", &movePairs)
      .function("walk", &walkCosts);
}

}  // namespace starmaze

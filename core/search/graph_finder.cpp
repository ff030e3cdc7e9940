#include "search/graph_finder.hpp"

#include "graph/graph_space.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

Ordering orderingOf(const GraphQuery& query) {
  const Options& options = query.options;
  const Traits& traits = traitsOf(options.algorithm);
  return {traits.ranking, traits.estimates() ? options.weight : 0, options.tieBreak, options.mistakes};
}

std::unique_ptr<Engine> GraphFinder::start(const GraphQuery& query) {
  const Outset outset{scratch_, {.slots = graph_.nodeCount(), .keepsParents = true}, orderingOf(query)};
  auto search = std::make_unique<BestFirst<AlongEdges, GoalNodes>>(outset, GraphTask{graph_, query.goals});
  search->addSource(query.start);
  return search;
}

GraphResult GraphFinder::solve(const GraphQuery& query) {
  const std::unique_ptr<Engine> search = start(query);
  for (Recorder idle; !search->done();) search->advance(kSlice, idle);
  return resultOf(*search);
}

GraphResult GraphFinder::resultOf(const Engine& search) const {
  if (search.outcome() != Status::Found) {
    return {Status::Unreachable, std::numeric_limits<double>::infinity(), {}, search.expanded()};
  }
  std::vector<NodeId> path = search.path();
  const Cost cost = search.inspector(Side::Forward)->stateOf(path.back()).g;
  return {Status::Found, static_cast<double>(cost) / graph_.unit(), std::move(path), search.expanded()};
}

}  // namespace starmaze

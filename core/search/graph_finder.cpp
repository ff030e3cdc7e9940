#include "search/graph_finder.hpp"

#include "engine/tree_search.hpp"
#include "graph/graph_space.hpp"
#include "grid/space/traits.hpp"

namespace starmaze {

namespace {

bool usesEstimates(const Options& options) {
  return traitsOf(options.algorithm).estimates() && options.heuristic != Heuristic::Zero;
}

}  // namespace

std::unique_ptr<Engine> GraphFinder::start(const GraphQuery& query) {
  Ordering ordering = orderingOf(query.options);
  // So that the highest estimate times it fits a Cost.
  ordering.weight = std::min(ordering.weight, 0x1p61 / static_cast<double>(graph_.highestEstimate() + 1));
  const GraphTask task{graph_, query.goals, usesEstimates(query.options)};
  if (ordering.isTree())
    return std::make_unique<TreeSearch<AlongEdges, GoalNodes>>(ordering, task, query.start);
  auto search = std::make_unique<GraphSearch>(scratch_, ordering, task);
  search->addSource(query.start);
  return search;
}

GraphResult GraphFinder::solve(const GraphQuery& query) {
  const std::unique_ptr<Engine> search = start(query);
  for (Recorder idle; !search->done();) search->advance(kSlice, idle);
  return resultOf(*search, query);
}

GraphResult GraphFinder::resultOf(const Engine& search, const GraphQuery& query) {
  GraphResult result{search.outcome().value_or(Status::Limit),
                     std::numeric_limits<double>::infinity(),
                     {},
                     search.expanded(),
                     doubtsAbout(query) == Doubts{}};
  if (result.status != Status::Found) return result;
  result.path = search.path();
  // From the edges, since the goal's g is out of date if a node before it has been given a cheaper parent.
  Cost cost = 0;
  for (std::size_t step = 1; step < result.path.size(); ++step) {
    Cost cheapest = kNoPath;
    for (const Graph::Arc& arc : graph_.arcsFrom(result.path[step - 1])) {
      if (arc.to == result.path[step]) cheapest = std::min(cheapest, arc.cost);
    }
    cost += cheapest;
  }
  result.cost = static_cast<double>(cost) / graph_.unit();
  return result;
}

bool GraphFinder::isAdmissible(const std::vector<NodeId>& goals) {
  if (std::ranges::any_of(goals, [&](NodeId goal) { return graph_.estimate(goal) > 0; })) return false;
  if (isConsistent_) return true;
  if (goals != reviewedGoals_) {
    wasAdmissible_ = std::ranges::none_of(review(goals), &EstimateReview::overestimates);
    reviewedGoals_ = goals;
  }
  return wasAdmissible_;
}

Doubts GraphFinder::doubtsAbout(const GraphQuery& query) {
  const Options& options = query.options;
  const Traits& traits = traitsOf(options.algorithm);
  const bool leansOnH =
      traits.exact && usesEstimates(options) && options.weight > 0 && graph_.highestEstimate() > 0;
  const bool takesOneWay = traits.bound != Bound::None || (leansOnH && !isConsistent_);
  return {
      .algorithm = !traits.exact,
      .terrain = traits.countsMoves() && !graph_.isEven(),
      .heuristic = leansOnH && !isAdmissible(query.goals),
      .weight = leansOnH && options.weight > 1,
      .mistakes = options.mistakes.any(),
      .revisit = options.revisit == Revisit::Never && takesOneWay,
  };
}

}  // namespace starmaze

#include "grid/rules/ruled_search.hpp"

#include "grid/space/grid_search.hpp"

namespace starmaze {

namespace {

Outset outsetOf(const RuledTask& ruled) {
  const Task& task = ruled.task;
  Room room = roomFor(task.map.grid(), RuledCells::kKeepsParents);
  room.slots *= RuledCells::headingsOf(ruled);
  Ordering ordering = orderingOf(task);
  // So that the highest estimate times it fits a Cost.
  const Cost highest = RuledGoals::highestEstimate(task) * RuledGoals::scaleFor(ruled);
  ordering.weight = std::min(ordering.weight, 0x1p62 / static_cast<double>(highest));
  return {task.scratch, room, ordering, task.side};
}

}  // namespace

RuledSearch::RuledSearch(const RuledTask& ruled) : BestFirst(outsetOf(ruled), ruled) {
  for (const Point at : ruled.task.sources) addSource(space_.sourceAt(at));
}

void RuledSearch::advance(std::int64_t budget, Recorder& recorder) {
  const Ordering& ordering = strategy_.ordering();
  if (recorder.isIdle() && suitsPlainStrategy(ordering, destination().cells())) {
    const PlainStrategy strategy(destination().single(), ordering.ranking != Ranking::H);
    progress_ = runSilently(space_, *frontier_, strategy, progress_, budget);
  } else {
    BestFirst::advance(budget, recorder);
  }
}

NodeState RuledSearch::stateOf(NodeId node) const {
  if (headingOf(node) != 0) return BestFirst::stateOf(node);
  NodeState best{NodeState::Kind::Unseen, kNoPath, node};
  const auto progressOf = [](const NodeState& state) {
    return std::pair(state.kind == NodeState::Kind::Closed, -state.g);
  };
  for (int heading = 1; heading <= space_.headings(); ++heading) {
    const NodeState state = BestFirst::stateOf(withHeading(node, heading));
    if (progressOf(state) > progressOf(best)) best = {state.kind, state.g, withoutHeading(state.parent)};
  }
  return best;
}

Doubts doubtsAbout(const Options& options, const RuledGrid& grid) {
  const Tariff& tariff = grid.tariff();
  // Shortcuts are measured against the estimate as it is, and leave a weight no room.
  const bool isTight = grid.hasPrices() || grid.hasLinks();
  const bool isEven = tariff.cheapest() == tariff.dearest() && !grid.hasLinks() && grid.turnCost() == 0;
  return doubtsAbout(options, isTight ? 1 : grid.map()->grid().cheapest(), isEven);
}

}  // namespace starmaze

#include "algorithms/dstar_lite/dstar_lite.hpp"

#include "grid/estimate/guarantee.hpp"
#include "grid/space/neighbours.hpp"

namespace starmaze {

DStarLite::DStarLite(const Task& task)
    : grid_(&task.map.grid()),
      g_(task.scratch.borrow(roomFor(*grid_, false))),
      rhs_(task.scratch.borrow(roomFor(*grid_, false))),
      rule_(task.options.diagonal),
      order_(task.options.order),
      lengths_(lengthsOf(task.options.costModel)),
      distance_(heuristicOf(task.options), task.options),
      goals_(task.goals),
      start_(task.sources.front()) {
  // Keys are doubled.
  g_->queue().expect({0, 2 * (std::min(grid_->dearest(), 32) + 1) * lengths_.diagonal});
  for (const Point goal : goals_.all()) reconsider(goal);
}

// Among equal f, a cell whose cost has risen goes first: no path may lean on its old g. The paper orders
// the rest by lowest g, which takes every tied cell. Any order is right (Likhachev and Koenig, "A
// Generalized Framework for Lifelong Planning A* Search", 2005), and latest first takes far fewer.
[[gnu::always_inline]] inline Cost DStarLite::keyOf(Point at, Cost settled, Cost offered) const {
  const Cost f = std::min(settled, offered) + distance_.between(start_, at) + drift_;
  return 2 * f + static_cast<Cost>(settled >= offered);
}

DStarLite::Way DStarLite::bestWayFrom(Point at) const {
  Way best{kNoPath, at};
  if (grid_->cost(at) == 0) return best;
  if (goals_.contains(at)) return {0, at};
  order_.forEach(grid_->moves(at, rule_), [&](Direction direction) {
    const Point next = at + kSteps[direction];
    const Cost cost = lengths_.of(direction) * grid_->cost(next) + g(next);
    if (cost < best.cost) best = {cost, next};
  });
  return best;
}

void DStarLite::store(NodeTable& table, Point at, Cost value) {
  openCount_ -= static_cast<int>(isOpen(at));
  if (value == kNoPath) {
    table.forget(grid_->indexOf(at));
  } else {
    table.open(grid_->indexOf(at), value);
  }
  if (!isOpen(at)) return;
  ++openCount_;
  enqueue(at);
}

[[gnu::noinline]] void DStarLite::enqueue(Point at) {
  g_->queue().push(nodeAt(at), {keyOf(at, g(at), rhs(at))});
}

void DStarLite::reconsider(Point at) {
  const Cost cost = bestWayFrom(at).cost;
  if (cost != rhs(at)) store(rhs_->records(), at, cost);
}

[[gnu::noinline]] void DStarLite::settle(Point at, Recorder& recorder) {
  using enum Event::Kind;
  store(g_->records(), at, rhs(at));
  const Directions legal = grid_->moves(at, rule_);
  recorder.count(nodeAt(at));
  if (recorder.detailed) recorder.taken(nodeAt(at), nodeAt(bestWayFrom(at).next), g(at));
  order_.forEach(recorder.detailed ? 0xFF : legal, [&](Direction direction) {
    if (!has(legal, direction)) {
      reportBlocked(recorder, *grid_, at, direction, rule_);
      return;
    }
    if (recorder.isPaused()) return;
    const Point from = at + kSteps[direction];
    const Cost cost = lengths_.of(direction) * grid_->cost(at) + g(at);
    const Cost old = rhs(from);
    if (recorder.detailed) {
      const Event::Kind ifCheaper = old == kNoPath ? Add : Improve;
      const Event::Kind ifNot = isOpen(from) ? SkipOpen : SkipClosed;
      recorder.considered(cost < old ? ifCheaper : ifNot, nodeAt(at), nodeAt(from), cost, old);
    }
    if (cost < old) store(rhs_->records(), from, cost);
  });
}

// The same as settle, but it looks only at the neighbours that it might improve.
[[gnu::always_inline]] inline void DStarLite::settleSilently(Point at, Cost cost) {
  const CellIndex cell = grid_->indexOf(at);
  const Lengths prices = lengths_.times(grid_->isEven() ? grid_->cheapest() : grid_->cost(cell));
  NodeTable& offers = rhs_->records();
  g_->records().open(cell, cost);
  --openCount_;
  const Directions improved = costlierNeighbours(offers.reader(), cell, grid_->width(), cost, prices);
  order_.forEach(grid_->moves(at, rule_) & improved, [&] [[gnu::always_inline]] (Direction direction) {
    const Point from = at + kSteps[direction];
    const Cost offered = cost + prices.of(direction);
    const Cost settled = g(from);
    openCount_ += static_cast<int>(settled != offered) - static_cast<int>(settled != rhs(from));
    offers.open(grid_->indexOf(from), offered);
    if (settled != offered) g_->queue().push(nodeAt(from), {keyOf(from, settled, offered)});
  });
}

[[gnu::noinline]] void DStarLite::unsettle(Point at) {
  const Cost old = g(at);
  store(g_->records(), at, kNoPath);
  order_.forEach(grid_->moves(at, rule_), [&](Direction direction) {
    const Point from = at + kSteps[direction];
    if (rhs(from) == lengths_.of(direction) * grid_->cost(at) + old) reconsider(from);
  });
}

// Brings an up-to-date entry to the top of the queue, and says whether it could still affect the start.
[[gnu::always_inline]] inline bool DStarLite::findWork() {
  OpenList& queue = g_->queue();
  // Until the start is settled, everything could.
  const Cost limit = g(start_) == kNoPath || isOpen(start_) ? INT64_MAX : keyOf(start_, g(start_), g(start_));
  while (openCount_ > 0) {
    const OpenList::Entry& top = queue.top();
    const Point at = cellOf(top.node);
    if (top.key >= limit) return false;
    const Cost settled = g(at);
    const Cost offered = rhs(at);
    if (settled != offered && (isFresh_ || top.key >= keyOf(at, settled, offered))) return true;
    queue.pop();
    if (settled != offered) enqueue(at);
  }
  return false;
}

void DStarLite::advance(std::int64_t budget, Recorder& recorder) {
  recorder.side = Side::Backward;
  const bool isSilent = recorder.isIdle();
  for (; !(done_ = !findWork()) && budget > 0; --budget) {
    lastTaken_ = g_->queue().pop();
    const Point at = cellOf(lastTaken_);
    ++expanded_;
    if (expansions_ != nullptr) expansions_->push_back(grid_->indexOf(at));
    if (g(at) <= rhs(at)) [[unlikely]] {
      unsettle(at);
    } else if (isSilent) {
      settleSilently(at, rhs(at));
    } else {
      settle(at, recorder);
    }
  }
}

void DStarLite::moveTo(Point start) {
  drift_ += distance_.between(start_, start) + distance_.rounding();
  start_ = start;
  isFresh_ = false;
  done_ = false;
}

// A diagonal move can depend on the cells beside it, so every neighbour is affected.
void DStarLite::cellChanged(Point at) {
  Area::around(at, 1).overlap(grid_->bounds()).forEach([&](Point near) { reconsider(near); });
  isFresh_ = false;
  done_ = false;
  constexpr std::size_t kSlack = 4096;
  if (g_->queue().size() > 4 * static_cast<std::size_t>(openCount_) + kSlack) dropStaleEntries();
}

// Edits far from the path leave entries that no search would ever come to.
void DStarLite::dropStaleEntries() {
  const std::vector<OpenList::Entry> entries = g_->queue().entries();
  std::vector<bool> queued(grid_->cellCount());
  g_->queue().clear();
  for (const OpenList::Entry& entry : entries) {
    const Point at = cellOf(entry.node);
    if (!isOpen(at) || queued[grid_->indexOf(at)]) continue;
    queued[grid_->indexOf(at)] = true;
    enqueue(at);
  }
}

std::optional<Status> DStarLite::outcome() const {
  if (!done_) return std::nullopt;
  return g(start_) < kNoPath ? Status::Found : Status::Unreachable;
}

std::vector<NodeId> DStarLite::path() const {
  std::vector<NodeId> nodes{nodeAt(start_)};
  for (Point next = bestWayFrom(start_).next; nodeAt(next) != nodes.back(); next = bestWayFrom(next).next) {
    nodes.push_back(nodeAt(next));
  }
  return nodes;
}

NodeState DStarLite::stateOf(NodeId node) const {
  using enum NodeState::Kind;
  const Point at = cellOf(node);
  const Cost cost = std::min(g(at), rhs(at));
  if (cost == kNoPath) return {Unseen, kNoPath, node};
  return {isOpen(at) ? Open : Closed, cost, nodeAt(bestWayFrom(at).next)};
}

}  // namespace starmaze

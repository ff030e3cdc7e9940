#include "algorithms/dstar_lite/dstar_lite.hpp"

#include "search/support.hpp"

namespace starmaze {

DStarLite::DStarLite(const Task& task)
    : grid_(&task.map.grid()),
      g_(task.scratch.borrow(*grid_, false)),
      rhs_(task.scratch.borrow(*grid_, false)),
      rule_(task.options.diagonal),
      order_(task.options.order),
      lengths_(lengthsOf(task.options.costModel)),
      distance_(heuristicOf(task.options), task.options),
      goals_(task.goals),
      start_(task.sources.front()) {
  for (const Point goal : goals_.all()) reconsider(goal);
}

// Among equal f, a cell whose cost has risen goes first: no path may lean on its old g. The paper orders
// the rest by lowest g, which takes every tied cell. Any order is right (Likhachev and Koenig, "A
// Generalized Framework for Lifelong Planning A* Search", 2005), and latest first takes far fewer.
Cost DStarLite::keyOf(Point at) const {
  const Cost f = std::min(g(at), rhs(at)) + distance_.between(start_, at) + drift_;
  return 2 * f + static_cast<Cost>(g(at) >= rhs(at));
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

void DStarLite::enqueue(Point at) { g_->queue().push(at, {keyOf(at)}); }

void DStarLite::reconsider(Point at) {
  const Cost cost = bestWayFrom(at).cost;
  if (cost != rhs(at)) store(rhs_->nodes(), at, cost);
}

void DStarLite::settle(Point at, Recorder& recorder) {
  using enum Event::Kind;
  store(g_->nodes(), at, rhs(at));
  const Directions legal = grid_->moves(at, rule_);
  if (recorder.order != nullptr) recorder.order->add(at);
  if (recorder.detailed) recorder.taken(at, bestWayFrom(at).next, g(at));
  order_.forEach(recorder.detailed ? 0xFF : legal, [&](Direction direction) {
    if (!has(legal, direction)) {
      recorder.blocked(*grid_, at, direction, rule_);
      return;
    }
    if (recorder.isPaused()) return;
    const Point from = at + kSteps[direction];
    const Cost cost = lengths_.of(direction) * grid_->cost(at) + g(at);
    const Cost old = rhs(from);
    if (recorder.detailed) {
      const Event::Kind ifCheaper = old == kNoPath ? Add : Improve;
      const Event::Kind ifNot = isOpen(from) ? SkipOpen : SkipClosed;
      recorder.considered(cost < old ? ifCheaper : ifNot, at, from, cost, old);
    }
    if (cost < old) store(rhs_->nodes(), from, cost);
  });
}

void DStarLite::unsettle(Point at) {
  const Cost old = g(at);
  store(g_->nodes(), at, kNoPath);
  order_.forEach(grid_->moves(at, rule_), [&](Direction direction) {
    const Point from = at + kSteps[direction];
    if (rhs(from) == lengths_.of(direction) * grid_->cost(at) + old) reconsider(from);
  });
}

// Brings an up-to-date entry to the top of the queue, and says whether it could still affect the start.
bool DStarLite::findWork() {
  OpenList& queue = g_->queue();
  while (openCount_ > 0) {
    const OpenList::Entry top = queue.top();
    const Point at = top.cell.point();
    if (!isOpen(start_) && top.key >= keyOf(start_)) return false;
    if (isOpen(at) && top.key >= keyOf(at)) return true;
    queue.pop();
    if (isOpen(at)) enqueue(at);
  }
  return false;
}

void DStarLite::advance(std::int64_t budget, Recorder& recorder) {
  recorder.side = Side::Backward;
  for (done_ = !findWork(); budget > 0 && !done_; --budget) {
    lastTaken_ = g_->queue().pop();
    ++expanded_;
    if (expansions_ != nullptr) expansions_->push_back(grid_->indexOf(lastTaken_));
    if (g(lastTaken_) > rhs(lastTaken_)) {
      settle(lastTaken_, recorder);
    } else {
      unsettle(lastTaken_);
    }
    done_ = !findWork();
  }
}

void DStarLite::moveTo(Point start) {
  drift_ += distance_.between(start_, start) + distance_.rounding();
  start_ = start;
  done_ = false;
}

// A diagonal move can depend on the cells beside it, so every neighbour is affected.
void DStarLite::cellChanged(Point at) {
  Area::around(at, 1).overlap(grid_->bounds()).forEach([&](Point near) { reconsider(near); });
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
    const Point at = entry.cell.point();
    if (!isOpen(at) || queued[grid_->indexOf(at)]) continue;
    queued[grid_->indexOf(at)] = true;
    enqueue(at);
  }
}

std::optional<Status> DStarLite::outcome() const {
  if (!done_) return std::nullopt;
  return g(start_) < kNoPath ? Status::Found : Status::Unreachable;
}

std::vector<Point> DStarLite::pathFrom(Point from) const {
  std::vector<Point> cells{from};
  for (Point next = bestWayFrom(from).next; next != cells.back(); next = bestWayFrom(next).next) {
    cells.push_back(next);
  }
  return cells;
}

CellState DStarLite::cell(Point at) const {
  using enum CellState::Kind;
  const Cost cost = std::min(g(at), rhs(at));
  if (cost == kNoPath) return {Unseen, kNoPath, at};
  return {isOpen(at) ? Open : Closed, cost, bestWayFrom(at).next};
}

std::vector<Point> DStarLite::route() const {
  std::vector<Point> cells = expanded_ > 0 ? pathFrom(lastTaken_) : std::vector<Point>{};
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace starmaze

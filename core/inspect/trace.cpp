#include "inspect/trace.hpp"

namespace starmaze {

void Trace::restart() {
  recorder_ = {};
  choices_.clear();
  trails_ = {};
  neighbours_ = Recorder::kEveryNeighbour;
  endedUnobserved_ = false;
  // Left empty if starting runs out of memory.
  search_ = nullptr;
  search_ = &begin(recorder_);
}

std::int64_t Trace::seek(std::int64_t step, int neighbours) {
  if (search_ == nullptr || isStale()) restart();
  const bool isWhole = !recorder_.wasInterrupted();
  if (step == search_->expanded()) {
    if (neighbours == neighbours_ || (isWhole && neighbours > neighbours_)) return 0;
    restart();
  } else if (step < search_->expanded() || !isWhole) {
    restart();
  }
  if (search_->done() || step == 0) return 0;

  const std::int64_t before = search_->expanded();
  recorder_.pauseAfter(Recorder::kEveryNeighbour);
  recorder_.detailed = false;
  const std::int64_t unobserved = step - Recorder::kRemembered - before;
  search_->advance(unobserved, recorder_);

  recorder_.detailed = true;
  search_->advance(step - 1 - search_->expanded(), recorder_);
  neighbours_ = search_->done() ? Recorder::kEveryNeighbour : neighbours;
  recorder_.pauseAfter(neighbours_);
  search_->advance(1, recorder_);
  endedUnobserved_ = unobserved > 0 && search_->expanded() < step;
  return search_->expanded() - before;
}

bool Trace::take(NodeId node) {
  const bool isReady = !isStale() && !recorder_.wasInterrupted() && !search_->done();
  if (!isReady || sight(node).state.kind != NodeState::Kind::Open || !search_->putFirst(node)) return false;
  choices_.push_back({step(), node});
  seek(step() + 1);
  return true;
}

void Trace::runAgain(std::vector<NodeId>* log) {
  const std::int64_t last = step();
  const int neighbours = neighbours_;
  const std::vector<Choice> choices = std::move(choices_);
  restart();
  recorder_.log = log;
  for (const auto& [before, node] : choices) {
    seek(before);
    take(node);
  }
  seek(last, neighbours);
  recorder_.log = nullptr;
}

std::vector<double> Trace::walk(std::span<const NodeId> path) const {
  std::vector<double> costs(path.empty() ? 0 : 1);
  for (Cost total = 0; costs.size() < path.size(); costs.push_back(costOf(total))) {
    Cost cheapest = kNoPath;
    for (const Move& move : moves(path[costs.size() - 1])) {
      if (move.to == path[costs.size()]) cheapest = std::min(cheapest, move.cost);
    }
    if (cheapest == kNoPath) break;
    total += cheapest;
  }
  return costs;
}

double Trace::bound() const {
  const Inspector* const forward = inspector(Side::Forward);
  if (forward == nullptr || forward->bound() == kNoPath) return std::numeric_limits<double>::infinity();
  return static_cast<double>(forward->bound()) / (scoring_.boundsDepth ? 1 : scoring_.unit);
}

std::vector<NodeId> Trace::history() {
  history_.clear();
  runAgain(&history_);
  return std::move(history_);
}

const Recorder& Trace::recent() {
  if (endedUnobserved_) runAgain(nullptr);
  return recorder_;
}

Sighting Trace::sight(NodeId node) const {
  using Kind = NodeState::Kind;
  const Inspector* const forward = search_->inspector(Side::Forward);
  const Inspector* const backward = search_->inspector(Side::Backward);
  const Sighting ahead{node, Side::Forward,
                       forward != nullptr ? forward->stateOf(node) : NodeState{Kind::Unseen, kNoPath, node}};
  if (backward == nullptr || ahead.state.kind == Kind::Closed) return ahead;
  const NodeState behind = backward->stateOf(node);
  const bool isFurther =
      behind.kind == Kind::Closed || (behind.kind == Kind::Open && ahead.state.kind == Kind::Unseen);
  return isFurther || forward == nullptr ? Sighting{node, Side::Backward, behind} : ahead;
}

Cost Trace::estimate(NodeId node, Side side) const {
  // The last nodes taken can be from a side that has since handed over.
  const Inspector* inspector = search_->inspector(side);
  if (inspector == nullptr) inspector = search_->inspector(Side::Forward);
  return inspector != nullptr ? inspector->estimate(node) : 0;
}

int Trace::openCount() const {
  int count = 0;
  for (const Side side : {Side::Forward, Side::Backward}) {
    if (const Inspector* const inspector = search_->inspector(side)) count += inspector->openCount();
  }
  return count;
}

std::vector<Sighting> Trace::open(int limit) const {
  const auto openOn = [&](Side side) {
    std::vector<Sighting> listed;
    if (const Inspector* const half = inspector(side)) {
      for (const auto& [node, state] : half->open(limit)) listed.push_back({node, side, state});
    }
    return listed;
  };
  // Two sides take turns, and the forward one begins.
  std::vector<Sighting> first = openOn(Side::Forward);
  std::vector<Sighting> second = openOn(Side::Backward);
  if (step() % 2 == 1) first.swap(second);
  std::vector<Sighting> inTurns;
  for (std::size_t turn = 0; turn < std::max(first.size(), second.size()); ++turn) {
    if (turn < first.size()) inTurns.push_back(first[turn]);
    if (turn < second.size()) inTurns.push_back(second[turn]);
  }
  inTurns.resize(std::min<std::size_t>(inTurns.size(), limit));
  return inTurns;
}

RouteChange Trace::route(Side side) {
  const Inspector* const half = inspector(side);
  if (half != nullptr && half->tip()) {
    if (auto way = half->changingWay()) return {0, outline(std::move(*way))};
  }
  return trails_[static_cast<int>(side)].follow(
      half, [&](std::vector<NodeId> nodes) { return outline(half->refine(std::move(nodes))); });
}

}  // namespace starmaze

#include "engine/path_forest.hpp"

namespace starmaze {

void PathForest::beginRound(const Taken& source) {
  ++round_;
  current_.clear();
  paths_.assign(1, {source, 0, 0});
  visits_[source.id] = {.cheapest = 0, .round = round_, .open = 1, .lastAdded = 0};
}

PathForest::Visits& PathForest::visitsTo(NodeId node) {
  Visits& visits = visits_[node];
  if (visits.round != round_) visits = {.cheapest = visits.cheapest, .round = round_};
  return visits;
}

std::int32_t PathForest::extend(const Taken& end, Visits& visits) {
  paths_.push_back({end, tip(), paths_[tip()].depth + 1, visits.lastAdded});
  ++visits.open;
  return visits.lastAdded = size() - 1;
}

// Only the part in which the new path differs from the last is walked, so a deep search is not quadratic.
void PathForest::take(std::int32_t path) {
  const auto isCurrent = [&](std::int32_t each) {
    return paths_[each].depth < std::ssize(current_) && current_[paths_[each].depth] == each;
  };
  std::int32_t shared = path;
  while (shared != 0 && !isCurrent(shared)) shared = paths_[shared].parent;
  const std::size_t kept = current_.empty() ? 0 : paths_[shared].depth + 1;
  for (const std::int32_t left : std::span(current_).subspan(kept)) visitsTo(paths_[left].end.id).onPath = -1;
  current_.resize(paths_[path].depth + 1);
  std::int32_t each = path;
  for (std::size_t depth = current_.size(); depth > kept; --depth, each = paths_[each].parent) {
    current_[depth - 1] = each;
    visitsTo(paths_[each].end.id).onPath = each;
  }
  Visits& visits = visitsTo(paths_[path].end.id);
  --visits.open;
  visits.lastTaken = path;
  paths_[path].isTaken = true;
}

std::vector<NodeId> PathForest::wayToTip() const {
  std::vector<NodeId> nodes;
  nodes.reserve(current_.size());
  for (const std::int32_t path : current_) nodes.push_back(paths_[path].end.id);
  return nodes;
}

NodeState PathForest::stateOf(std::int32_t path, NodeState::Kind kind) const {
  return {kind, paths_[path].end.g, paths_[paths_[path].parent].end.id};
}

NodeState PathForest::stateOf(NodeId node) const {
  using enum NodeState::Kind;
  const auto found = visits_.find(node);
  if (found == visits_.end() || found->second.round != round_ || found->second.lastAdded < 0) {
    return {Unseen, kNoPath, node};
  }
  const Visits& visits = found->second;
  if (visits.onPath >= 0) return stateOf(visits.onPath, Closed);
  if (visits.open == 0) return stateOf(visits.lastTaken, Closed);
  // A node can have a great many paths, and this is asked of every node in each frame.
  constexpr int kMostCompared = 256;
  std::int32_t best = visits.lastAdded;
  int left = kMostCompared;
  for (std::int32_t path = best; path >= 0 && left > 0; path = paths_[path].earlier, --left) {
    if (!paths_[path].isTaken && (paths_[best].isTaken || paths_[path].end.g <= paths_[best].end.g))
      best = path;
  }
  return stateOf(best, Open);
}

void PathForest::forEachOpen(const std::function<void(NodeId)>& visit) const {
  for (const auto& [node, visits] : visits_) {
    if (visits.round == round_ && visits.open > 0) visit(node);
  }
}

}  // namespace starmaze

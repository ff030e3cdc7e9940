#include "prepared/corners/witness_search.hpp"

#include <utility>

namespace starmaze::prepared {
namespace {

/// For one target. More finds hardly any more witnesses.
constexpr int kMostExpansions = 16;

}  // namespace

WitnessSearch::WitnessSearch(const CornerGraph& graph, Metric metric) : graph_(graph), metric_(metric) {
  costs_.reserve(graph.size());
  isExpanded_.resize(graph.size());
}

void WitnessSearch::addNode() { costs_.push_back(kNoPath); }

Work WitnessSearch::takeWork() { return std::exchange(work_, 0); }

void WitnessSearch::start(CornerId from, CornerId avoided) {
  for (const CornerId node : reached_) {
    costs_[node] = kNoPath;
    isExpanded_[node] = false;
  }
  avoided_ = avoided;
  costs_[from] = 0;
  reached_.assign(1, from);
}

bool WitnessSearch::finds(CornerId target, Cost limit) {
  if (costs_[target] <= limit) return true;
  // Most witnesses lack only their last link, which is quicker to find from the target's side.
  const auto& links = graph_[target].links;
  work_ += std::ssize(links);
  const auto completes = [&](const Link& link) { return costs_[link.to()] + link.cost() <= limit; };
  return std::ranges::any_of(links, completes) || search(target, limit);
}

// Weighted A*, from all that has been reached so far.
bool WitnessSearch::search(CornerId target, Cost limit) {
  const Point goal = graph_[target].at;
  const auto open = [&](CornerId node) {
    const Cost estimate = metric_.between(graph_[node].at, goal);
    if (costs_[node] + estimate > limit || isExpanded_[node]) return;
    open_.push_back({costs_[node] + estimate + estimate / 2, node});
    std::push_heap(open_.begin(), open_.end());
  };
  open_.clear();
  for (const CornerId node : reached_) open(node);
  work_ += 2 * std::ssize(reached_);

  for (int expansions = 0; expansions < kMostExpansions && !open_.empty();) {
    std::pop_heap(open_.begin(), open_.end());
    const CornerId node = open_.back().node;
    open_.pop_back();
    if (isExpanded_[node]) continue;
    isExpanded_[node] = true;
    ++expansions;
    work_ += 8 + 2 * std::ssize(graph_[node].links);
    for (const Link& link : graph_[node].links) {
      const CornerId next = link.to();
      const Cost cost = costs_[node] + link.cost();
      if (cost >= costs_[next] || next == avoided_) continue;
      if (costs_[next] == kNoPath) reached_.push_back(next);
      costs_[next] = cost;
      isExpanded_[next] = false;
      open(next);
    }
    if (costs_[target] <= limit) return true;
  }
  return false;
}

}  // namespace starmaze::prepared

#include "graph/graph.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace starmaze {

namespace {

double unitFor(std::span<const double> estimates, std::span<const Edge> edges) {
  // Below this a double's own rounding is far less than one unit.
  constexpr double kMostExact = 0x1p48;
  double largest = 0;
  double total = 0;
  for (const Edge& edge : edges) {
    largest = std::max(largest, edge.cost);
    total += edge.cost;
  }
  const double longestPath = std::min(total, largest * static_cast<double>(estimates.size()));
  for (const double estimate : estimates) largest = std::max(largest, estimate);
  double unit = 1e22;  // The last power of ten that a double holds exactly.
  while (unit > 1 && (largest * unit > kMostExact || longestPath * unit > kNoPath / 2.0)) unit /= 10;
  return unit;
}

}  // namespace

Graph::Graph(std::span<const double> estimates, std::span<const Edge> edges)
    : unit_(unitFor(estimates, edges)), firstArc_(estimates.size() + 1), arcs_(edges.size()) {
  const auto counted = [&](double cost) { return static_cast<Cost>(std::rint(cost * unit_)); };
  estimates_.reserve(estimates.size());
  for (const double estimate : estimates) estimates_.push_back(counted(estimate));

  // A counting sort, from the back, which leaves each node's count at its first arc.
  double total = 0;
  for (const Edge& edge : edges) ++firstArc_[edge.from];
  std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());
  for (std::size_t left = edges.size(); left > 0; --left) {
    const Edge& edge = edges[left - 1];
    arcs_[--firstArc_[edge.from]] = {nodeNumbered(edge.to), counted(edge.cost)};
    total += edge.cost;
    isEven_ = isEven_ && edge.cost == edges.front().cost;
  }
  if (!estimates_.empty()) highestEstimate_ = std::ranges::max(estimates_);
  if (!edges.empty()) usualCost_ = counted(total / static_cast<double>(edges.size()));
}

Graph Graph::reversed() const {
  Graph back = *this;
  std::ranges::fill(back.firstArc_, 0);
  for (const Arc& arc : arcs_) ++back.firstArc_[numberOf(arc.to)];
  std::partial_sum(back.firstArc_.begin(), back.firstArc_.end(), back.firstArc_.begin());
  for (int from = 0; from < nodeCount(); ++from) {
    for (const auto& [to, cost] : arcsFrom(nodeNumbered(from))) {
      back.arcs_[--back.firstArc_[numberOf(to)]] = {nodeNumbered(from), cost};
    }
  }
  return back;
}

std::uint32_t Graph::placeByEstimate(NodeId node) const {
  if (placesByEstimate_.empty()) {
    std::vector<Cost> sorted = estimates_;
    std::ranges::sort(sorted);
    placesByEstimate_.reserve(sorted.size());
    for (const Cost each : estimates_)
      placesByEstimate_.push_back(std::ranges::lower_bound(sorted, each) - sorted.begin());
  }
  return placesByEstimate_[numberOf(node)];
}

}  // namespace starmaze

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
  }
  if (!edges.empty()) usualCost_ = counted(total / static_cast<double>(edges.size()));
}

}  // namespace starmaze

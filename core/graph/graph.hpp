#pragma once

#include <span>
#include <vector>

#include "engine/node.hpp"

namespace starmaze {

/// One way, between two nodes that are numbered from 0.
struct Edge {
  std::int32_t from = 0;
  std::int32_t to = 0;
  double cost = 0;
};

/// Nodes, the edges between them, and an estimate for each node.
///
/// Costs are counted in a decimal unit, the smallest that leaves room for any path, so 0.1 + 0.2 ties with
/// 0.3.
class Graph {
 public:
  static constexpr double kMostCost = 1e12;

  struct Arc {
    NodeId to;
    Cost cost;
  };

  /// There is an estimate for each node. It and each cost lie between 0 and kMostCost.
  Graph(std::span<const double> estimates, std::span<const Edge> edges);

  /// Each edge turned round.
  [[nodiscard]] Graph reversed() const;

  [[nodiscard]] int nodeCount() const { return static_cast<int>(estimates_.size()); }
  /// In the order of the edges.
  [[nodiscard]] std::span<const Arc> arcsFrom(NodeId node) const {
    return {arcs_.data() + firstArc_[numberOf(node)], arcs_.data() + firstArc_[numberOf(node) + 1]};
  }
  [[nodiscard]] Cost estimate(NodeId node) const { return estimates_[numberOf(node)]; }
  [[nodiscard]] Cost highestEstimate() const { return highestEstimate_; }
  /// Whether every edge costs the same.
  [[nodiscard]] bool isEven() const { return isEven_; }
  /// The node's place among all, by its estimate. Equal ones share it.
  [[nodiscard]] std::uint32_t placeByEstimate(NodeId node) const;
  /// Its place by name: its number, until `setPlacesByName`.
  [[nodiscard]] std::uint32_t placeByName(NodeId node) const {
    return placesByName_.empty() ? numberOf(node) : placesByName_[numberOf(node)];
  }
  void setPlacesByName(std::vector<std::int32_t> places) { placesByName_ = std::move(places); }
  /// What users see as 1.
  [[nodiscard]] double unit() const { return unit_; }
  /// The mean cost of an edge.
  [[nodiscard]] Cost usualCost() const { return usualCost_; }

 private:
  double unit_;
  Cost usualCost_ = 0;
  std::vector<std::int32_t> firstArc_;
  std::vector<Arc> arcs_;
  std::vector<Cost> estimates_;
  Cost highestEstimate_ = 0;
  bool isEven_ = true;
  std::vector<std::int32_t> placesByName_;
  /// Made on first use.
  mutable std::vector<std::uint32_t> placesByEstimate_;
};

}  // namespace starmaze

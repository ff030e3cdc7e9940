#pragma once

#include <vector>

#include "prepared/corners/corners.hpp"
#include "prepared/corners/witness_search.hpp"

namespace starmaze::prepared {

/// Turns a graph into a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008).
///
/// The nodes are taken out one by one, the least important first, and shortcuts keep the shortest paths
/// between those that are left. Afterwards there is a shortest path that first only climbs and then only
/// descends, so a query needs no links but those that lead upwards.
class Contraction {
 public:
  Contraction(CornerGraph& graph, const Corners& corners, Metric metric);

  /// Call once for each node in turn, when it has its links.
  void enqueue(CornerId node);

  /// A small part of one node's trial. Some nodes must be left.
  Work step();
  [[nodiscard]] int nodesLeft() const { return nodesLeft_; }

  /// Of the graph's links.
  [[nodiscard]] std::int64_t linkBytes() const { return linkBytes_; }
  /// Of what it keeps for itself.
  [[nodiscard]] std::int64_t ownBytes() const;

 private:
  struct Waiting {
    int importance;
    std::uint32_t node : 24;
    /// The shortcuts that it needed at its last trial, for every eight links.
    std::uint32_t growth : 8;

    friend bool operator<(const Waiting& a, const Waiting& b) { return a.importance > b.importance; }
  };
  struct Shortcut {
    CornerId from;
    CornerId to;
    Cost cost;
  };

  [[nodiscard]] Waiting rate(CornerId node, std::size_t growth) const;
  void wait(const Waiting& waiting);
  [[nodiscard]] bool hasToWait(const Waiting& waiting) const;

  Work beginTrial();
  [[nodiscard]] bool isTaut(Point one, Point other) const;
  Work findShortcuts();
  Work endTrial();

  Work contract(CornerId node);
  void addLink(CornerId from, Link link);

  CornerGraph& graph_;
  const Corners& corners_;
  Metric metric_;
  WitnessSearch witnesses_;
  int nodesLeft_;
  std::int64_t linkBytes_ = 0;
  /// A heap. An importance is brought up to date only when its node comes to the front.
  std::vector<Waiting> queue_;
  /// For each node, the longest chain of contracted nodes under it.
  std::vector<std::uint8_t> levels_;

  /// The node whose shortcuts are being found, from each of its links in turn.
  CornerId onTrial_ = kNoCorner;
  std::size_t nextLink_ = 0;
  /// The first corner along each of its links.
  std::vector<Point> headings_;
  std::vector<Shortcut> shortcuts_;
};

}  // namespace starmaze::prepared

#pragma once

#include <span>
#include <vector>

#include "prepared/corners/index.hpp"

namespace starmaze::prepared {

/// One end's half of a query: the search from a cell up the hierarchy, as far as the nodes that have labels.
class Climb {
 public:
  static constexpr int kBytesPerNode = sizeof(std::uint32_t);

  struct Visit {
    Cost cost;
    CornerId node;
    /// The node before it, or kNoCorner where it is joined to the cell.
    CornerId from;
  };
  /// A visited node at which the climb stops.
  struct Entry {
    Cost cost;
    /// No path through it to the other end costs less.
    Cost bound;
    int rank;
    CornerId node;
  };

  explicit Climb(const Index& index) : places_(index.graph.size()) {}

  void run(const Index& index, Point from, Point otherEnd);

  [[nodiscard]] std::span<const Visit> visits() const { return visits_; }
  /// The one with the lowest bound comes first.
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  /// kNoPath for a node that was not visited.
  [[nodiscard]] Cost costOf(CornerId node) const {
    return wasVisited(node) ? visits_[places_[node]].cost : kNoPath;
  }
  /// Appends the nodes before a visited one, back to the cell.
  void traceBack(CornerId node, std::vector<CornerId>& nodes) const;

 private:
  struct Open {
    int rank;
    CornerId node;

    friend bool operator<(const Open& a, const Open& b) { return a.rank < b.rank; }
  };

  void push(Open open);
  Open pop();
  [[nodiscard]] bool wasVisited(CornerId node) const {
    return places_[node] < visits_.size() && visits_[places_[node]].node == node;
  }
  void reach(const Index& index, const Visit& visit);

  std::vector<Visit> visits_;
  /// Each node's place in `visits_`. Never cleared: a place counts only if the visit there names the node.
  std::vector<std::uint32_t> places_;
  std::vector<Entry> entries_;
  /// A heap, with the lowest node first.
  std::vector<Open> open_;
  std::vector<Point> neighbours_;
};

}  // namespace starmaze::prepared

#pragma once

#include <span>
#include <vector>

#include "prepared/corners/graph.hpp"

namespace starmaze::prepared {

/// A node's rank, and the cost of a shortest way up to it.
class Hub {
 public:
  Hub(int rank, Cost cost)
      : bits_(static_cast<std::uint64_t>(cost) << 16 | static_cast<std::uint64_t>(rank)) {}

  [[nodiscard]] int rank() const { return static_cast<int>(bits_ & 0xFFFF); }
  [[nodiscard]] Cost cost() const { return static_cast<Cost>(bits_ >> 16); }

 private:
  std::uint64_t bits_;
};

/// What a search up the hierarchy would find, stored for its top nodes (Abraham, Delling, Goldberg and
/// Werneck, "Hierarchical Hub Labelings for Shortest Paths", 2012). The highest node on the shortest paths
/// between two nodes is a hub in the label of both. Nodes are named by rank here.
class Labels {
 public:
  /// As many as a Hub can name.
  static constexpr int kMost = 1 << 16;

  /// The nodes of a lower rank than this have a label.
  [[nodiscard]] int count() const { return static_cast<int>(labels_.size()); }
  [[nodiscard]] std::span<const Hub> of(int rank) const { return labels_[rank].hubs; }
  /// kNoPath if the label lacks the hub.
  [[nodiscard]] Cost costTo(int rank, int hub) const;
  /// The next node on the way up to one of the label's hubs.
  [[nodiscard]] int towards(int rank, int hub) const;

  /// Labels the highest node that has no label yet.
  Work add(const CornerGraph& graph, CornerId node);
  [[nodiscard]] std::int64_t bytes() const;

 private:
  struct Label {
    std::vector<Hub> hubs;
    std::vector<std::uint16_t> towards;
  };

  std::vector<Label> labels_;
  std::int64_t labelBytes_ = 0;

  // The label in the making, by hub.
  std::vector<Cost> costs_;
  std::vector<std::uint16_t> towards_;
  std::vector<int> candidates_;
  std::vector<int> kept_;
};

}  // namespace starmaze::prepared

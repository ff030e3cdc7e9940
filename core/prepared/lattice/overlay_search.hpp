#pragma once

#include <span>
#include <vector>

#include "prepared/lattice/overlay.hpp"

namespace starmaze::prepared {

/// A* across an overlay, with its landmarks' estimate (Goldberg and Harrelson, 2005).
class OverlaySearch {
 public:
  explicit OverlaySearch(const Overlay& overlay) : states_(overlay.parts.size()) {}

  /// The exit of a shortest path through the gates, unless none costs less than `limit`.
  const Gate* run(const Overlay& overlay, std::span<const Gate> entries, std::span<const Gate> exits,
                  Cost limit);
  /// Where the crossing to a node of the last path begins. Nothing for its entry.
  [[nodiscard]] std::optional<RimPlace> placeBefore(LatticeNode node) const;
  /// How many nodes the last search reached.
  [[nodiscard]] std::int64_t reached() const { return reached_; }

 private:
  struct State {
    Cost cost = kNoPath;
    /// In the units of the table. Negative until a node of its side is reached.
    std::int32_t estimate = -1;
    RimPlace from{};
  };
  struct Open {
    Cost key;
    LatticeNode node;

    friend bool operator<(const Open& a, const Open& b) { return a.key > b.key; }
  };

  [[nodiscard]] Cost keyOf(const State& state) const;
  void reach(const Overlay& overlay, LatticeNode node, Cost cost, RimPlace from);
  void estimateSide(const LandmarkTable& table, int side);
  bool widenHorizon();
  void settleFor(Cost cost);

  std::vector<State> states_;
  /// Those whose states are in use.
  std::vector<int> sides_;
  int reached_ = 0;
  LandmarkTable::Aim aim_{};
  int shift_ = 0;

  /// Most nodes that are reached are never expanded. So only those with keys up to the horizon are kept
  /// in order, in a heap, and the others wait in a list.
  std::vector<Open> open_;
  std::vector<LatticeNode> waiting_;
  Cost horizon_ = 0;
  Cost firstHorizon_ = 0;

  Cost best_ = 0;
  /// A node whose bound is this or more leads to nothing better than `best_`.
  Cost hopeless_ = 0;
};

}  // namespace starmaze::prepared

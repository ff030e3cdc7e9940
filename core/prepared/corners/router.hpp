#pragma once

#include <span>
#include <vector>

#include "prepared/corners/climb.hpp"

namespace starmaze::prepared {

/// Finds the nodes of a shortest path, by climbing from both ends and joining what the climbs reach.
class Router {
 public:
  explicit Router(const Index& index);

  /// From the corner joined to `start` to the one joined to `goal`, each linked to the next. Empty if there
  /// is no such way. Both cells are free.
  std::span<const CornerId> route(const Index& index, Point start, Point goal);
  /// How many nodes the last route's climbs reached.
  [[nodiscard]] std::int64_t visited() const {
    return std::ssize(forward_.visits()) + std::ssize(backward_.visits());
  }

 private:
  /// Where the best path so far leaves the goal's climb.
  struct Meeting {
    Cost cost = kCostLimit;
    CornerId node = kNoCorner;
    /// Whether it goes on through a hub of that node's label, or the start's climb reached the node too.
    bool isThroughHub = false;
  };

  void meetInClimbs();
  void meetInLabels(const Index& index);
  void spread(const Labels& labels, std::span<const Climb::Entry> entries);
  void gather(const Labels& labels, std::span<const Climb::Entry> entries);
  /// Those before `best_.node`.
  void listNodesThroughHub(const Index& index);

  Climb forward_;
  Climb backward_;
  Meeting best_;
  /// By rank: `zero_` plus the cost from the start to each hub.
  std::vector<Cost> hubCosts_;
  /// Falls with each query, so that what earlier ones left in `hubCosts_` reads as too dear.
  Cost zero_ = 0;
  std::vector<CornerId> nodes_;
};

}  // namespace starmaze::prepared

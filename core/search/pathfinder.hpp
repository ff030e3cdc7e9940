#pragma once

#include "search/search.hpp"

namespace starmaze {

/// A map, and one search on it at a time: `start`, then `advance` until `done`, then `result`.
/// No search changes the grid. After std::bad_alloc, `start` again.
class Pathfinder {
 public:
  explicit Pathfinder(Grid grid) : map_(std::move(grid)) {}

  [[nodiscard]] const Grid& grid() const { return map_.grid(); }
  /// Ends the running search. `at` is on the grid; 0 makes a wall.
  void setCost(Point at, std::uint8_t cost);
  /// Sets the whole cost of one move, one way, and ends the running search. Infinity forbids the move,
  /// between distant cells it is a portal, and std::nullopt undoes it.
  Refusal setMove(Point from, Point to, std::optional<double> cost);

  /// `start` and an unlimited `advance`.
  [[nodiscard]] Refusal solve(const Query& query);

  [[nodiscard]] Refusal start(const Query& query) { return search_.start(query); }
  /// Makes up to `budget` expansions.
  void advance(std::int64_t budget);
  [[nodiscard]] std::int64_t expanded() const { return search_.expanded(); }
  [[nodiscard]] bool done() const { return search_.done(); }
  /// Once done, and until the next `start`.
  [[nodiscard]] const Result& result() const { return search_.result(); }

  /// What further searches on the same map are made from.
  [[nodiscard]] const Map& map() const { return map_; }
  Scratch& scratch() { return scratch_; }

 private:
  Map map_;
  Scratch scratch_;
  Search search_{map_, scratch_};
};

}  // namespace starmaze

#pragma once

#include <memory>

#include "prepared/router.hpp"
#include "search/query.hpp"

namespace starmaze {

/// A maze with an index, which gives shortest paths in microseconds. A Preparation makes it.
class PreparedMap {
 public:
  explicit PreparedMap(std::unique_ptr<prepared::Index> index) : index_(std::move(index)), router_(*index_) {}

  /// Both cells are on the map. The result lasts until the next call. Its `expanded` counts the corners
  /// that the searches from both ends reached.
  const Result& solve(Point start, Point goal);
  /// The moves of the last path.
  [[nodiscard]] int steps() const { return steps_; }

  [[nodiscard]] const prepared::Index& index() const { return *index_; }

 private:
  Status findPath(Point start, Point goal);
  void measurePath();

  std::unique_ptr<prepared::Index> index_;
  prepared::Router router_;
  Result result_;
  int steps_ = 0;
};

}  // namespace starmaze

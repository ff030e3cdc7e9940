#pragma once

#include <memory>

#include "prepared/corners/router.hpp"

namespace starmaze::prepared {

/// Shortest paths on even ground, from a hierarchy of the corners of its walls.
class CornerRoutes {
 public:
  explicit CornerRoutes(std::unique_ptr<Index> index) : index_(std::move(index)), router_(*index_) {}

  [[nodiscard]] bool isFree(Point at) const { return index_->corners.isFree(at); }
  /// Fills an empty list with the waypoints between two free cells, if there is a path. Returns how many
  /// corners it reached.
  std::int64_t findPath(Point start, Point goal, std::vector<Point>& path);
  [[nodiscard]] Tally tally(std::span<const Point> path) const;

  [[nodiscard]] const Index& index() const { return *index_; }

 private:
  std::unique_ptr<Index> index_;
  Router router_;
};

}  // namespace starmaze::prepared

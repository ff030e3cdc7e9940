#include "prepared/corners/corner_routes.hpp"

namespace starmaze::prepared {

std::int64_t CornerRoutes::findPath(Point start, Point goal, std::vector<Point>& path) {
  Index& index = *index_;

  // A path across open floor may pass no corner, and none is shorter.
  const Point bend = start + slantOf(goal - start, index.rule != Diagonal::Never);
  if (index.corners.isOpenLine(start, bend) && index.corners.isOpenLine(bend, goal)) {
    path.push_back(start);
    extend(path, bend);
    extend(path, goal);
    return 0;
  }

  const auto nodes = router_.route(index, start, goal);
  if (nodes.empty()) return router_.visited();
  path.push_back(start);
  index.unpacker.cross(index.graph[nodes.front()].at, path);
  for (std::size_t next = 1; next < nodes.size(); ++next) {
    index.unpacker.follow(index.graph, nodes[next - 1], nodes[next], path);
  }
  index.unpacker.cross(goal, path);
  return router_.visited();
}

Tally CornerRoutes::tally(std::span<const Point> path) const {
  int steps = 0;
  int diagonals = 0;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const int dx = std::abs(path[leg].x - path[leg - 1].x);
    const int dy = std::abs(path[leg].y - path[leg - 1].y);
    steps += std::max(dx, dy);
    diagonals += std::min(dx, dy);
  }
  const std::int64_t price = index_->price;
  return {steps, (steps - diagonals) * price, diagonals * price};
}

}  // namespace starmaze::prepared

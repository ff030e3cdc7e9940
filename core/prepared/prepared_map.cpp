#include "prepared/prepared_map.hpp"

#include <limits>
#include <numbers>

namespace starmaze {

const Result& PreparedMap::solve(Point start, Point goal) {
  result_.waypoints.clear();
  result_.expanded = 0;
  result_.guaranteed = true;
  result_.status = findPath(start, goal);
  measurePath();
  return result_;
}

Status PreparedMap::findPath(Point start, Point goal) {
  prepared::Index& index = *index_;
  if (!index.corners.isFree(start)) return Status::StartBlocked;
  if (!index.corners.isFree(goal)) return Status::GoalBlocked;
  std::vector<Point>& path = result_.waypoints;

  // A path across open floor may pass no corner, and none is shorter.
  const Point bend = start + prepared::slantOf(goal - start, index.rule != Diagonal::Never);
  if (index.corners.isOpenLine(start, bend) && index.corners.isOpenLine(bend, goal)) {
    path.push_back(start);
    prepared::extend(path, bend);
    prepared::extend(path, goal);
    return Status::Found;
  }

  const auto nodes = router_.route(index, start, goal);
  result_.expanded = router_.visited();
  if (nodes.empty()) return Status::Unreachable;
  path.push_back(start);
  index.unpacker.cross(index.graph[nodes.front()].at, path);
  for (std::size_t next = 1; next < nodes.size(); ++next) {
    index.unpacker.follow(index.graph, nodes[next - 1], nodes[next], path);
  }
  index.unpacker.cross(goal, path);
  return Status::Found;
}

// As costOfPath does it, so that the cost equals an ordinary search's to the last bit.
void PreparedMap::measurePath() {
  const std::vector<Point>& path = result_.waypoints;
  int steps = 0;
  int diagonals = 0;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const int dx = std::abs(path[leg].x - path[leg - 1].x);
    const int dy = std::abs(path[leg].y - path[leg - 1].y);
    steps += std::max(dx, dy);
    diagonals += std::min(dx, dy);
  }
  steps_ = steps;
  const double straight = static_cast<double>(steps - diagonals) * index_->price;
  const double diagonal = static_cast<double>(diagonals) * index_->price;
  if (path.empty()) {
    result_.cost = std::numeric_limits<double>::infinity();
  } else if (index_->costModel == CostModel::Textbook) {
    result_.cost = 10 * straight + 14 * diagonal;
  } else {
    result_.cost = straight + diagonal * (index_->costModel == CostModel::Exact ? std::numbers::sqrt2 : 1);
  }
}

}  // namespace starmaze

#include "prepared/prepared_map.hpp"

#include <limits>

#include "grid/path.hpp"

namespace starmaze {

template <class Kind>
Status PreparedMap::findPath(Kind& routes, Point start, Point goal) {
  if (!routes.isFree(start)) return Status::StartBlocked;
  if (!routes.isFree(goal)) return Status::GoalBlocked;
  result_.expanded = routes.findPath(start, goal, result_.waypoints);
  if (result_.waypoints.empty()) return Status::Unreachable;
  const prepared::Tally tally = routes.tally(result_.waypoints);
  steps_ = tally.steps;
  result_.cost = costOfPrices(tally.straight, tally.diagonal, model_);
  return Status::Found;
}

const Result& PreparedMap::solve(Point start, Point goal) {
  result_.waypoints.clear();
  result_.cost = std::numeric_limits<double>::infinity();
  result_.expanded = 0;
  result_.guaranteed = true;
  steps_ = 0;
  result_.status = std::visit([&](auto& routes) { return findPath(*routes, start, goal); }, routes_);
  return result_;
}

}  // namespace starmaze

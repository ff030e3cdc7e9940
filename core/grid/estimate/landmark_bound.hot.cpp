#include "grid/estimate/landmark_bound.hpp"

namespace starmaze {

GoalByLandmarks::GoalByLandmarks(const Task& task, Point goal)
    : costs_(task.landmarks->costs.data()), bands_(task.landmarks->bands), packing_(task.landmarks->packing) {
  range_.least = range_.most = costs_[bands_.placeOf(goal)];
  if (task.landmarks->isSymmetric) return;
  // On terrain a landmark speaks only of ways that lead away from it.
  if (task.side == Side::Forward) {
    range_.most.fill(INT32_MAX);
  } else {
    range_.least.fill(0);
  }
}

LandmarkBound::LandmarkBound(const Task& task) : landmarks_(task.landmarks) {
  if (!landmarks_) return;
  for (const Point goal : task.goals) goals_.emplace_back(task, goal);
}

[[gnu::noinline]] Cost LandmarkBound::from(Point at) const {
  Cost least = kNoPath;
  for (const GoalByLandmarks& goal : goals_) least = std::min(least, goal.from(at));
  return least;
}

}  // namespace starmaze

#include "algorithms/bidirectional/bidirectional.hpp"

namespace starmaze {

Bidirectional::Bidirectional(const Task& task)
    : forward_(task),
      backward_({task.map, task.scratch, task.options, task.goals, task.sources, {}, Side::Backward}) {}

void Bidirectional::advance(std::int64_t budget, Recorder& recorder) {
  Frontier& fromStart = forward_.frontier();
  Frontier& fromGoals = backward_.frontier();
  for (; budget > 0 && !done_; --budget) {
    Half& mover = expanded() % 2 == 0 ? forward_ : backward_;
    mover.advance(1, recorder);

    // A cell that both sides have reached joins two paths into one.
    const Point at = mover.lastTaken();
    const Cost total = fromStart.node(at).g() + fromGoals.node(at).g();
    if (total < best_ && !recorder.wasInterrupted()) {
      best_ = total;
      meeting_ = at;
      recorder.met(at, total);
    }
    done_ = mover.outcome().has_value() ||
            (best_ < kNoPath && std::max(fromStart.firstKey(), fromGoals.firstKey()) >= best_);
  }
}

std::optional<Status> Bidirectional::outcome() const {
  if (!done_) return std::nullopt;
  return best_ < kNoPath ? Status::Found : Status::Unreachable;
}

std::vector<Point> Bidirectional::path() const {
  std::vector<Point> corners = forward_.pathTo(meeting_);
  const std::vector<Point> fromGoal = backward_.pathTo(meeting_);
  for (std::size_t left = fromGoal.size(); left > 0; --left) corners.push_back(fromGoal[left - 1]);
  return corners;
}

}  // namespace starmaze

#include "search/bidirectional.hpp"

namespace starmaze {

Bidirectional::Bidirectional(const Grid& grid, const Query& query, std::array<Frontier, 2>& frontiers)
    : frontiers_(&frontiers),
      forward_(grid, frontiers[0], Strategy(query.options, query.start, Goals(query.goals)),
               {&query.start, 1},
               [&](const Goals&) { return Neighbours(grid, query.options, frontiers[0]); }),
      backward_(grid, frontiers[1], Strategy(query.options, query.goals.front(), Goals({query.start})),
                query.goals,
                [&](const Goals&) { return Neighbours(grid, query.options, frontiers[1], Side::Backward); }) {
}

void Bidirectional::advance(std::int64_t budget, Recorder& recorder) {
  auto& [fromStart, fromGoals] = *frontiers_;
  for (; budget > 0 && !done_; --budget) {
    recorder.side = turn();
    Half& mover = recorder.side == Side::Forward ? forward_ : backward_;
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

Routes Bidirectional::routes() const {
  Routes routes = forward_.routes();
  routes.soFar[1] = backward_.routes().soFar[0];
  if (best_ < kNoPath) routes.meeting = meeting_;
  return routes;
}

}  // namespace starmaze

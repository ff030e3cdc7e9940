#include "search/pathfinder.hpp"

#include "search/path.hpp"
#include "search/replanner.hpp"

namespace starmaze {

std::optional<Status> blockedStatus(const Query& query, const Grid& grid) {
  if (!grid.isFree(query.start)) return Status::StartBlocked;
  if (std::ranges::none_of(query.goals, [&](Point at) { return grid.isFree(at); }))
    return Status::GoalBlocked;
  return std::nullopt;
}

Result makeResult(Status status, std::vector<Point> corners, std::int64_t expanded, const Options& options,
                  const Grid& grid) {
  keepTurningPoints(corners);
  const double cost = corners.empty() ? std::numeric_limits<double>::infinity()
                                      : costOfPath(corners, grid, options.costModel);
  return {status, cost, std::move(corners), expanded, doubtsAbout(options, grid) == Doubts{}};
}

Query withFreeGoals(Query query, const Grid& grid) {
  const auto isWall = [&](Point at) { return !grid.isFree(at); };
  if (!std::ranges::all_of(query.goals, isWall)) std::erase_if(query.goals, isWall);
  return query;
}

void Pathfinder::setCost(Point at, std::uint8_t cost) {
  const int old = grid_.cost(at);
  if (old == cost) return;
  stop();
  grid_.setCost(at, cost);
  workspace_.cellChanged(at, old == 0 || cost == 0);
  for (const std::weak_ptr<Replanner>& each : replanners_) {
    if (const auto replanner = each.lock()) replanner->cellChanged(at);
  }
}

void Pathfinder::stop() {
  engine_.reset();
  done_ = true;
  handedOver_ = false;
  expandedBefore_ = 0;
  recorder_.restart();
  recorder_.detailed = false;
  recorder_.marks = nullptr;
}

Refusal Pathfinder::solve(const Query& query) {
  const Refusal refusal = start(query);
  if (refusal != Refusal::None) return refusal;
  if (query.options.algorithm == Algorithm::Hierarchical) workspace_.hierarchy(query.options).prepare();
  advance(kUnlimited);
  return refusal;
}

Refusal Pathfinder::start(const Query& query) {
  if (const Refusal refusal = refusalOf(query, grid_); refusal != Refusal::None) return refusal;
  stop();
  query_ = query;
  const std::optional<Status> blocked = blockedStatus(query, grid_);
  if (blocked && (blocked == Status::StartBlocked || !query.options.nearest)) {
    finish(*blocked);
    return Refusal::None;
  }
  handedOver_ = blocked && !Workspace::visitsEveryCell(query.options.algorithm);
  startEngine();
  done_ = false;
  return Refusal::None;
}

void Pathfinder::startEngine() {
  Query query = withFreeGoals(query_, grid_);
  if (handedOver_) query.options.algorithm = Algorithm::AStar;
  const bool findsNearest = query.options.nearest && Workspace::visitsEveryCell(query.options.algorithm);
  recorder_.side = Side::Forward;
  engine_ = workspace_.startEngine(query, findsNearest ? query_.goals : std::vector<Point>{});
}

bool Pathfinder::mustHandOver() const {
  return query_.options.nearest && engine_->outcome() == Status::Unreachable;
}

void Pathfinder::advance(std::int64_t budget) {
  while (budget > 0 && !done_) {
    if (mustHandOver()) {
      expandedBefore_ = engine_->expanded();
      handedOver_ = true;
      startEngine();
    }
    const std::int64_t before = engine_->expanded();
    // Browsers swap in optimised wasm only between calls, so even the first long search makes many.
    constexpr std::int64_t kSlice = 4096;
    engine_->advance(std::min(budget, kSlice), recorder_);
    budget -= engine_->expanded() - before;
    if (recorder_.wasInterrupted()) return;
    if (const std::optional<Status> status = engine_->outcome(); status && !mustHandOver()) finish(*status);
  }
}

void Pathfinder::finish(Status status) {
  const bool hasPath = status == Status::Found || status == Status::Partial;
  result_ =
      makeResult(status, hasPath ? engine_->path() : std::vector<Point>{}, expanded(), query_.options, grid_);
  done_ = true;
}

}  // namespace starmaze

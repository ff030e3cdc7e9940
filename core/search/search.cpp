#include "search/search.hpp"

#include "search/path.hpp"
#include "search/traits.hpp"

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

void Search::stop() {
  expandedBefore_ = expanded();
  engine_.reset();
  done_ = true;
}

Refusal Search::start(const Query& query) {
  if (const Refusal refusal = refusalOf(query, map_->grid()); refusal != Refusal::None) return refusal;
  stop();
  expandedBefore_ = 0;
  handedOver_ = false;
  query_ = query;
  const std::optional<Status> blocked = blockedStatus(query, map_->grid());
  if (blocked && (blocked == Status::StartBlocked || !query.options.nearest)) {
    finish(*blocked);
    return Refusal::None;
  }
  handedOver_ = blocked && !traitsOf(query.options.algorithm).visitsEveryCell();
  startEngine();
  return Refusal::None;
}

void Search::startEngine() {
  stop();
  Query query = withFreeGoals(query_, map_->grid());
  if (handedOver_) query.options.algorithm = Algorithm::AStar;
  const Traits& traits = traitsOf(query.options.algorithm);
  Task task{*map_, *scratch_, query.options, {&query.start, 1}, query.goals};
  if (query.options.nearest && traits.visitsEveryCell()) task.wishes = query_.goals;
  engine_ = traits.start(task);
  done_ = false;
}

bool Search::mustHandOver() const {
  return query_.options.nearest && engine_->outcome() == Status::Unreachable;
}

void Search::advance(std::int64_t budget, Recorder& recorder) {
  while (budget > 0 && !done_) {
    if (mustHandOver()) {
      handedOver_ = true;
      startEngine();
    }
    const std::int64_t before = engine_->expanded();
    // Browsers swap in optimised wasm only between calls, so even the first long search makes many.
    constexpr std::int64_t kSlice = 4096;
    engine_->advance(std::min(budget, kSlice), recorder);
    budget -= engine_->expanded() - before;
    if (recorder.wasInterrupted()) return;
    if (const std::optional<Status> status = engine_->outcome(); status && !mustHandOver()) finish(*status);
  }
}

void Search::finish(Status status) {
  const bool hasPath = status == Status::Found || status == Status::Partial;
  result_ = makeResult(status, hasPath ? engine_->path() : std::vector<Point>{}, expanded(), query_.options,
                       map_->grid());
  done_ = true;
}

}  // namespace starmaze

#include "search/search.hpp"

#include "grid/estimate/guarantee.hpp"
#include "grid/path.hpp"
#include "grid/space/cells.hpp"
#include "grid/space/traits.hpp"
#include "grid/unit_map.hpp"

namespace starmaze {

std::optional<Status> blockedStatus(const Query& query, const Grid& grid) {
  if (!grid.isFree(query.start)) return Status::StartBlocked;
  if (std::ranges::none_of(query.goals, [&](Point at) { return grid.isFree(at); }))
    return Status::GoalBlocked;
  return std::nullopt;
}

Result makeResult(Status status, std::span<const NodeId> path, std::int64_t expanded, const Options& options,
                  const Grid& grid) {
  std::vector<Point> corners = cellsOf(path);
  keepTurningPoints(corners);
  double cost = std::numeric_limits<double>::infinity();
  if (!corners.empty()) {
    cost = traitsOf(options.algorithm).geometry->costOfPath(corners, grid, options.costModel);
  }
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
  std::shared_ptr<const Map> map = mapForUnit(*ground_, query.options.size);
  if (const Refusal refusal = refusalOf(query, map->grid()); refusal != Refusal::None) return refusal;
  stop();
  map_ = std::move(map);
  approach_.reset();
  expandedBefore_ = 0;
  handedOver_ = false;
  query_ = query;
  const std::optional<Status> blocked = blockedStatus(query, map_->grid());
  if (blocked && (blocked == Status::StartBlocked || !query.options.nearest)) {
    finish(*blocked);
    return Refusal::None;
  }
  const Traits& traits = traitsOf(query.options.algorithm);
  handedOver_ = blocked && !traits.visitsEveryCell();
  // Where ways also grow from closed cells, going on could change the path.
  if (blocked && (purpose_ == Purpose::Answer || !traits.geometry->growsFromOpenCells)) {
    approach_ = std::make_unique<Approach>(map_->grid(), query);
  }
  startEngine();
  return Refusal::None;
}

void Search::startEngine() {
  stop();
  // Assigned, so that it keeps its memory.
  running_ = query_;
  const Query& query = running_ = withFreeGoals(std::move(running_), map_->grid());
  if (handedOver_) running_.options.algorithm = Algorithm::AStar;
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
    engine_->advance(approach_ ? 1 : std::min(budget, kSlice), recorder);
    budget -= engine_->expanded() - before;
    if (recorder.wasInterrupted()) return;
    const std::optional<Status> status =
        approach_ && approach_->isOver(*engine_) ? Status::Partial : engine_->outcome();
    if (status && !mustHandOver()) finish(*status);
  }
}

void Search::finish(Status status) {
  const bool hasPath = status == Status::Found || status == Status::Partial;
  result_ = makeResult(status, hasPath ? engine_->path() : std::vector<NodeId>{}, expanded(), query_.options,
                       map_->grid());
  done_ = true;
}

}  // namespace starmaze

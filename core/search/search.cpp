#include "search/search.hpp"

#include "grid/estimate/guarantee.hpp"
#include "grid/path.hpp"
#include "grid/rules/ruled_search.hpp"
#include "grid/space/cells.hpp"
#include "grid/space/traits.hpp"
#include "grid/unit_map.hpp"

namespace starmaze {

namespace {

Result ruledResult(Status status, std::span<const NodeId> path, std::int64_t expanded, const Options& options,
                   const RuledGrid& grid) {
  Result result{
      status, std::numeric_limits<double>::infinity(), {}, expanded, doubtsAbout(options, grid) == Doubts{}};
  if (path.empty()) return result;
  std::vector<Point>& corners = result.waypoints;
  corners.push_back(cellOf(path.front()));
  Cost cost = 0;
  Point heading;
  bool isOnLeg = false;
  for (const NodeId node : path.subspan(1)) {
    const Point from = corners.back();
    const Point to = cellOf(node);
    cost += grid.costOf(from, to);
    const bool isStep = areNeighbours(from, to);
    const bool turns = isStep && heading != Point{} && heading != to - from;
    if (turns) cost += grid.turnCost();
    if (isStep && isOnLeg && !turns) corners.pop_back();
    if (isStep) {
      heading = to - from;
    } else {
      result.jumps.push_back(static_cast<int>(corners.size()));
    }
    corners.push_back(to);
    isOnLeg = isStep;
  }
  result.cost = grid.tariff().shown(cost);
  return result;
}

}  // namespace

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

void Search::stop() {
  expandedBefore_ = expanded();
  engine_.reset();
  ruled_.reset();
  landmarks_.reset();
  done_ = true;
}

Refusal Search::start(const Query& query) {
  if (const Refusal refusal = gameRefusalOf(query, *ground_); refusal != Refusal::None) return refusal;
  const bool isRuled = gameRuleOf(query, *ground_) != Refusal::None;
  std::shared_ptr<const Map> map = mapForUnit(*ground_, isRuled ? 1 : query.options.size);
  if (const Refusal refusal = refusalOf(query, map->grid()); refusal != Refusal::None) return refusal;
  stop();
  if (isRuled) ruled_ = std::make_unique<RuledGrid>(*ground_, rulesOf(query), query.start, query.turnCost);
  map_ = isRuled ? ruled_->map() : std::move(map);
  approach_.reset();
  expandedBefore_ = 0;
  handedOver_ = false;
  query_ = query;
  const std::optional<Status> blocked = blockedStatus(query, *this);
  if (blocked && (blocked == Status::StartBlocked || !query.options.nearest)) {
    finish(*blocked);
    return Refusal::None;
  }
  const Traits& traits = traitsOf(query.options.algorithm);
  handedOver_ = blocked && !traits.visitsEveryCell();
  // Where ways also grow from closed cells, going on could change the path.
  if (blocked && (purpose_ == Purpose::Answer || !traits.geometry->growsFromOpenCells)) {
    approach_ = std::make_unique<Approach>(map_->grid(), ruled_.get(), query);
  }
  startEngine();
  if (query.maxExpanded == 0) finish(query.options.nearest ? Status::Partial : Status::Limit);
  return Refusal::None;
}

void Search::startEngine() {
  expandedBefore_ = expanded();
  engine_.reset();
  done_ = true;
  // Assigned, so that it keeps its memory.
  running_ = query_;
  const Query& query = running_ = withFreeGoals(std::move(running_), *this);
  if (handedOver_) running_.options.algorithm = Algorithm::AStar;
  const Traits& traits = traitsOf(query.options.algorithm);
  Task task{*map_, *scratch_, query.options, {&query.start, 1}, query.goals};
  if (query.options.nearest && traits.visitsEveryCell()) task.wishes = query_.goals;
  // A search on show must not depend on the edits that led to its map, or a link would show another.
  const Freshness freshness = purpose_ == Purpose::Show ? Freshness::Current : Freshness::Sound;
  if (!ruled_ || ruled_->leastMarkUp() > 0) landmarks_ = task.landmarks = landmarksFor(task, freshness);
  engine_ =
      ruled_ ? std::make_unique<RuledSearch>(RuledTask{task, *ruled_, query.maxCost}) : traits.start(task);
  done_ = false;
}

bool Search::mustHandOver() const {
  return query_.options.nearest && engine_->outcome() == Status::Unreachable;
}

std::optional<Status> Search::outcome() const {
  const std::optional<Status> status = engine_->outcome();
  if (status == Status::Unreachable && engine_->wasCut()) return Status::Limit;
  if (status || expanded() < query_.maxExpanded) return status;
  return query_.options.nearest ? Status::Partial : Status::Limit;
}

void Search::advance(std::int64_t budget, Recorder& recorder) {
  while (budget > 0 && !done_) {
    if (mustHandOver()) {
      handedOver_ = true;
      startEngine();
    }
    const std::int64_t before = engine_->expanded();
    engine_->advance(approach_ ? 1 : std::min({budget, kSlice, query_.maxExpanded - expanded()}), recorder);
    budget -= engine_->expanded() - before;
    if (recorder.wasInterrupted()) return;
    const std::optional<Status> status =
        approach_ && approach_->isOver(*engine_) ? Status::Partial : outcome();
    if (status && !mustHandOver()) finish(*status);
  }
}

void Search::finish(Status status) {
  const bool hasPath = status == Status::Found || status == Status::Partial;
  std::vector<NodeId> path;
  if (hasPath) path = query_.maxExpanded == 0 ? std::vector{nodeAt(query_.start)} : engine_->path();
  result_ = ruled_ ? ruledResult(status, path, expanded(), query_.options, *ruled_)
                   : makeResult(status, path, expanded(), query_.options, map_->grid());
  done_ = true;
}

}  // namespace starmaze

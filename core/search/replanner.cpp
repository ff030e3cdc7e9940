#include "search/replanner.hpp"

#include <new>

namespace starmaze {

std::shared_ptr<Replanner> Replanner::create(Pathfinder& finder, Query query) {
  std::shared_ptr<Replanner> replanner(new Replanner(finder, std::move(query)));
  replanner->map_->addFollower(replanner);
  return replanner;
}

void Replanner::moveTo(Point start) {
  if (search_ && start != query_.start) search_->moveTo(start);
  query_.start = start;
}

void Replanner::follow(const Edit& edit) noexcept {
  try {
    if (search_) search_->cellChanged(edit.at);
  } catch (const std::bad_alloc&) {
    search_.reset();
  }
}

bool Replanner::advance(std::int64_t budget) {
  if (blockedStatus(query_, map_->grid()) || !finder_->map().moves().isEmpty()) return true;
  std::unique_ptr<DStarLite> search = std::move(search_);
  if (!search) {
    search =
        std::make_unique<DStarLite>(Task{*map_, scratch_, query_.options, {&query_.start, 1}, query_.goals});
    search->listExpansionsIn(expanding_);
  }
  Recorder idle;
  search->advance(budget, idle);
  search_ = std::move(search);
  return search_->outcome().has_value();
}

Result Replanner::solve() {
  const Grid& grid = map_->grid();
  advance(kUnlimited);
  repaired_.swap(expanding_);
  expanding_.clear();

  const std::optional<Status> blocked = blockedStatus(query_, grid);
  const bool hasSetMoves = !finder_->map().moves().isEmpty();
  const std::optional<Status> outcome = blocked || hasSetMoves ? blocked : search_->outcome();
  const Status status = outcome.value_or(Status::Unreachable);
  if (hasSetMoves || (status != Status::Found && query_.options.nearest)) {
    Query nearest = query_;
    nearest.options.algorithm = Algorithm::AStar;
    Search search(finder_->map(), finder_->scratch());
    if (search.start(nearest) == Refusal::None) {
      Recorder idle;
      search.advance(kUnlimited, idle);
      Result result = search.result();
      result.expanded += std::ssize(repaired_);
      return result;
    }
  }
  return makeResult(status, status == Status::Found ? search_->path() : std::vector<NodeId>{},
                    std::ssize(repaired_), query_.options, grid);
}

}  // namespace starmaze

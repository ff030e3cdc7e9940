#include "search/replanner.hpp"

#include <new>

namespace starmaze {

std::shared_ptr<Replanner> Replanner::create(Pathfinder& finder, Query query) {
  std::shared_ptr<Replanner> replanner(new Replanner(finder, std::move(query)));
  std::erase_if(finder.replanners_, [](const std::weak_ptr<Replanner>& each) { return each.expired(); });
  finder.replanners_.push_back(replanner);
  return replanner;
}

void Replanner::moveTo(Point start) {
  if (search_ && start != query_.start) search_->moveTo(start);
  query_.start = start;
}

void Replanner::cellChanged(Point at) noexcept {
  try {
    if (search_) search_->cellChanged(at);
  } catch (const std::bad_alloc&) {
    search_.reset();
  }
}

bool Replanner::advance(std::int64_t budget) {
  if (blockedStatus(query_, finder_->grid())) return true;
  std::unique_ptr<DStarLite> search = std::move(search_);
  if (!search) {
    search = std::make_unique<DStarLite>(finder_->grid(), query_, memory_);
    search->listExpansionsIn(expanding_);
  }
  search->advance(budget, silent_);
  search_ = std::move(search);
  return search_->outcome().has_value();
}

Result Replanner::solve() {
  const Grid& grid = finder_->grid();
  advance(kUnlimited);
  repaired_.swap(expanding_);
  expanding_.clear();

  const std::optional<Status> blocked = blockedStatus(query_, grid);
  const Status status = blocked ? *blocked : search_->outcome().value_or(Status::Unreachable);
  if (status != Status::Found && query_.options.nearest) {
    Query nearest = query_;
    nearest.options.algorithm = Algorithm::AStar;
    if (finder_->solve(nearest) == Refusal::None) {
      Result result = finder_->result();
      result.expanded += std::ssize(repaired_);
      return result;
    }
  }
  return makeResult(status, status == Status::Found ? search_->path() : std::vector<Point>{},
                    std::ssize(repaired_), query_.options, grid);
}

}  // namespace starmaze

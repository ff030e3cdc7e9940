#include "search/best_first.hpp"

#include <utility>

namespace starmaze {

BestFirstBase::BestFirstBase(const Grid& grid, Frontier& frontier, Strategy strategy,
                             std::span<const Point> sources, bool leaps)
    : frontier_(&frontier), strategy_(std::move(strategy)) {
  frontier.reset(grid, leaps);
  for (const Point at : sources) {
    const Move source = frontier.sourceAt(at);
    frontier.openSource(source, strategy_.rank(source, 0));
  }
}

std::optional<Status> BestFirstBase::outcome() const {
  if (progress_.arrived) return Status::Found;
  if (frontier_->hasOpen()) return std::nullopt;
  return strategy_.nearest() ? Status::Partial : Status::Unreachable;
}

std::vector<Point> BestFirstBase::path() const {
  return pathTo(progress_.arrived ? progress_.goal : strategy_.nearest().value_or(progress_.lastTaken));
}

std::vector<Point> BestFirstBase::ancestry(Point end) const {
  constexpr std::size_t kUsualLength = 128;
  std::vector<Point> cells;
  cells.reserve(kUsualLength);
  cells.push_back(end);
  for (Point parent = frontier_->parent(end); parent != cells.back(); parent = frontier_->parent(parent)) {
    cells.push_back(parent);
  }
  std::ranges::reverse(cells);
  return cells;
}

CellState BestFirstBase::cell(Point at, Side /*side*/) const {
  using enum CellState::Kind;
  const Node node = frontier_->node(at);
  if (!node.isSeen()) return {Unseen, kNoPath, at};
  return {node.isClosed() ? Closed : Open, node.g(), frontier_->parent(at)};
}

void BestFirstBase::paintClosed(std::span<const Point> cells, Side /*side*/, std::uint8_t look,
                                std::span<std::uint8_t> looks) const {
  // Without a branch, so that the cache misses overlap.
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::uint8_t old = looks[i];
    looks[i] = frontier_->node(cells[i]).isClosed() ? look : old;
  }
}

Routes BestFirstBase::routes() const {
  Routes routes;
  if (progress_.expanded == 0) return routes;
  routes.soFar[0] = pathTo(progress_.lastTaken);
  if (strategy_.options().algorithm == Algorithm::Hierarchical)
    routes.abstract = ancestry(progress_.lastTaken);
  return routes;
}

}  // namespace starmaze

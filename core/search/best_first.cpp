#include "search/best_first.hpp"

#include "search/path.hpp"
#include "search/support.hpp"

namespace starmaze {

BestFirstBase::BestFirstBase(const Task& task, bool leaps)
    : grid_(&task.map.grid()),
      mayLoop_(leaps && doubtsAbout(task.options, *grid_) != Doubts{}),
      frontier_(task.scratch.borrow(task.map.grid(), leaps)),
      strategy_(task),
      side_(task.side) {
  strategy_.attachTo(*frontier_, *grid_, leaps);
  for (const Point at : task.sources) {
    const Move source = frontier_->sourceAt(at);
    frontier_->openSource(source, strategy_.rank(source, 0));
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
  constexpr std::size_t kLong = 1 << 16;
  std::vector<Point> cells;
  cells.reserve(kUsualLength);
  cells.push_back(end);
  for (Point parent = frontier_->parent(end); parent != cells.back(); parent = frontier_->parent(parent)) {
    // Growing by doubling, a path through most of the map would take four times its size.
    if (cells.size() == kLong) [[unlikely]] {
      std::size_t length = kLong + 1;
      for (Point at = parent; at != frontier_->parent(at); at = frontier_->parent(at)) ++length;
      cells.reserve(length);
    }
    cells.push_back(parent);
  }
  std::ranges::reverse(cells);
  return cells;
}

void BestFirstBase::eraseAnyLoops(std::vector<Point>& corners) const {
  if (mayLoop_) eraseLoops(corners, *grid_, frontier_->marks());
}

CellState BestFirstBase::cell(Point at) const {
  using enum CellState::Kind;
  const Node node = frontier_->node(at);
  if (!node.isSeen()) return {Unseen, kNoPath, at};
  return {node.isClosed() ? Closed : Open, node.g(), frontier_->parent(at)};
}

void BestFirstBase::paintClosed(std::span<const Point> cells, std::uint8_t look,
                                std::span<std::uint8_t> looks) const {
  // Without a branch, so that the cache misses overlap.
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::uint8_t old = looks[i];
    looks[i] = frontier_->node(cells[i]).isClosed() ? look : old;
  }
}

}  // namespace starmaze

#include "algorithms/hpa/hierarchy.hpp"

#include <bitset>
#include "grid/space/cells.hpp"

namespace starmaze {
namespace {

// Small mazes get small chunks, so that there is a hierarchy to see.
int sideBitsFor(const Grid& grid) {
  const int longer = std::max(grid.width(), grid.height());
  if (longer <= 24) return 2;
  return longer <= 96 ? 3 : 4;
}

/// A gap in a chunk's side gets an entrance in its middle or, from this width on, one at each end.
constexpr int kWideGap = 6;

/// With more entrances than this, a chunk's trees would take more memory than all else that its cells need.
/// They are grown again for the few chunks that a path goes through.
constexpr std::size_t kMostTrees = 26;

}  // namespace

Hierarchy::Hierarchy(const Grid& grid, Diagonal rule, CostModel model)
    : grid_(&grid),
      rule_(rule),
      model_(model),
      sideBits_(sideBitsFor(grid)),
      columns_(((grid.width() - 1) >> sideBits_) + 1),
      chunks_(chunkIndex({grid.width() - 1, grid.height() - 1}) + 1) {}

Area Hierarchy::areaAround(Point at) const {
  const int last = chunkSide() - 1;
  return Area{at.x & ~last, at.y & ~last, at.x | last, at.y | last}.overlap(grid_->bounds());
}

// Each rule below reads the same from both sides of a border, so neighbouring chunks agree.
std::vector<Entrance> Hierarchy::findEntrances(Point inChunk) const {
  const Area area = areaAround(inChunk);
  std::vector<Entrance> entrances;
  const auto add = [&](Point at, Direction crossing) {
    auto found = std::ranges::find(entrances, at, &Entrance::at);
    if (found == entrances.end()) found = entrances.insert(found, {at});
    found->crossings |= only(crossing);
  };

  forEachDirection(0xF, [&](Direction side) {
    const Point first{side == East ? area.right : area.left, side == South ? area.bottom : area.top};
    const Point along = side == East || side == West ? kSteps[South] : kSteps[East];
    int gap = 0;
    for (Point at = first; gap > 0 || area.contains(at); at = at + along) {
      if (area.contains(at) && grid_->isFree(at) && grid_->isFree(at + kSteps[side])) {
        ++gap;
        continue;
      }
      if (gap >= kWideGap) {
        add(at - along * gap, side);
        add(at - along, side);
      } else if (gap > 0) {
        add(at - along * (gap / 2 + 1), side);
      }
      gap = 0;
    }
  });

  // Any other diagonal can be made in two straight moves, but not one that squeezes between two walls.
  if (rule_ != Diagonal::Always) return entrances;
  area.forEach([&](Point at) {
    if (!grid_->isFree(at)) return;
    const Directions squeezes = grid_->moves(at, Diagonal::Always) & ~grid_->moves(at, Diagonal::OneCorner);
    forEachDirection(squeezes, [&](Direction direction) {
      if (!area.contains(at + kSteps[direction])) add(at, direction);
    });
  });
  return entrances;
}

const PathTree& Hierarchy::growTree(Point root) {
  const Area area = areaAround(root);
  const Lengths lengths = lengthsOf(model_);
  constexpr std::size_t kSlots = std::tuple_size_v<decltype(fares_)>;
  std::bitset<kSlots> closed;
  std::array<Cost, kSlots> costs{};
  costs.fill(kNoPath);
  costs[PathTree::slotOf(root)] = 0;
  root_.reset();
  fares_ = {};
  tree_ = {};
  tree_.setArrival(root, East);
  queue_.clear();
  queue_.push(nodeAt(root), {});
  while (queue_.size() > 0) {
    const Point at = cellOf(queue_.pop());
    const int slot = PathTree::slotOf(at);
    if (closed[slot]) continue;
    closed[slot] = true;
    forEachDirection(grid_->moves(at, rule_), [&](Direction direction) {
      const Point next = at + kSteps[direction];
      const Cost cost = costs[slot] + lengths.of(direction) * grid_->cost(next);
      if (cost >= costs[PathTree::slotOf(next)] || !area.contains(next)) return;
      costs[PathTree::slotOf(next)] = cost;
      Fare& fare = fares_[PathTree::slotOf(next)] = fares_[slot];
      (isDiagonal(direction) ? fare.diagonal : fare.straight) += grid_->cost(next);
      tree_.setArrival(next, direction);
      queue_.push(nodeAt(next), {cost});
    });
  }
  root_ = root;
  return tree_;
}

const PathTree& Hierarchy::treeFrom(Point root) {
  const Chunk& chunk = chunkAt(root);
  if (const int entrance = chunk.entranceAt(root); entrance >= 0 && !chunk.trees.empty())
    return chunk.trees[entrance];
  return root_ == root ? tree_ : growTree(root);
}

std::unique_ptr<Chunk> Hierarchy::build(Point inChunk) {
  auto chunk = std::make_unique<Chunk>();
  chunk->entrances = findEntrances(inChunk);
  const std::size_t count = chunk->entrances.size();
  if (count <= kMostTrees) chunk->trees.resize(count);
  chunk->fares.resize(count * count);
  for (std::size_t from = 0; from < count; ++from) {
    growTree(chunk->entrances[from].at);
    if (count <= kMostTrees) chunk->trees[from] = tree_;
    for (std::size_t to = 0; to < count; ++to) {
      chunk->fares[from * count + to] = fares_[PathTree::slotOf(chunk->entrances[to].at)];
    }
  }
  return chunk;
}

void Hierarchy::prepare() {
  constexpr int kMostCells = 2048 * 1024;
  if (prepared_ || grid_->cellCount() > kMostCells) return;
  grid_->bounds().forEach([&](Point at) { chunkAt(at); }, chunkSide());
  prepared_ = true;
}

void Hierarchy::follow(const Edit& edit) noexcept {
  root_.reset();
  Area::around(edit.at, 1).overlap(grid_->bounds()).forEach([&](Point near) {
    chunks_[chunkIndex(near)].reset();
  });
}

}  // namespace starmaze

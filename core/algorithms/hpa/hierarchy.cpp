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

/// A gap in a chunk's side gets an entrance in its middle or, from this width on, one at each end. On
/// terrain, a gap is a stretch that has one price, and a narrow one gets none if it lies beside a cheaper
/// one.
constexpr int kWideGap = 6;
/// Above twice any price.
constexpr int kShut = 1000;
/// Entrances also go where a road comes within this many cells of a side.
constexpr int kDeepestLook = 4;

/// The prices on the two sides of a crossing, or those of much cheaper cells up to `depth` behind them.
int tollOf(const Grid& grid, Point at, Point step, int depth) {
  if (!grid.isFree(at) || !grid.isFree(at + step)) return kShut;
  const auto priceFrom = [&](Point edge, Point inward) {
    int price = grid.cost(edge);
    for (int back = 1; back < depth && grid.isFree(edge + inward * back); ++back) {
      const int behind = grid.cost(edge + inward * back);
      if (8 * behind <= grid.cost(edge)) price = std::min(price, behind * (back + 1));
    }
    return price;
  };
  return priceFrom(at, step * -1) + priceFrom(at + step, step);
}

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
    for (const int depth : {1, kDeepestLook}) {
      const auto tollAt = [&](Point at) {
        return area.contains(at) ? tollOf(*grid_, at, kSteps[side], depth) : kShut;
      };
      for (Point at = first; area.contains(at);) {
        const Point begin = at;
        const int toll = tollAt(begin);
        int gap = 0;
        for (; area.contains(at) && tollAt(at) == toll; at = at + along) ++gap;
        if (toll == kShut) continue;
        if (gap >= kWideGap) {
          add(begin, side);
          add(at - along, side);
        } else if (toll < std::min(tollAt(begin - along), tollAt(at))) {
          add(at - along * (gap / 2 + 1), side);
        }
      }
      if (grid_->isEven()) break;
    }
  });

  // A diagonal can be made in two straight moves, unless it squeezes between two walls, or follows a road
  // between two cells that cost far more.
  if (rule_ == Diagonal::Never || (rule_ != Diagonal::Always && grid_->isEven())) return entrances;
  const auto priceAt = [&](Point at) { return grid_->isFree(at) ? grid_->cost(at) : kShut; };
  area.forEach([&](Point at) {
    if (!grid_->isFree(at)) return;
    forEachDirection(grid_->moves(at, rule_) & 0xF0, [&](Direction direction) {
      const Point to = at + kSteps[direction];
      if (area.contains(to)) return;
      const int beside = std::min(priceAt({at.x, to.y}), priceAt({to.x, at.y}));
      if (beside >= 2 * std::max(priceAt(at), priceAt(to))) add(at, direction);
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
  Area::around(edit.at, kDeepestLook).overlap(grid_->bounds()).forEach([&](Point near) {
    chunks_[chunkIndex(near)].reset();
  });
}

}  // namespace starmaze

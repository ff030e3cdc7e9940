#include "prepared/lattice/lattice_routes.hpp"

namespace starmaze::prepared {
namespace {

void followRuns(std::span<const Run> runs, std::vector<Point>& path) {
  for (const Run run : runs) extend(path, path.back() + kSteps[run.direction] * (run.moreSteps + 1));
}

}  // namespace

LatticeRoutes::LatticeRoutes(Maze maze, Overlay overlay, Diagonal rule, CostModel model)
    : maze_(std::move(maze)),
      overlay_(std::move(overlay)),
      search_(overlay_),
      fromStart_{{rule, model}},
      toGoal_{{rule, model}},
      between_{{rule, model}} {}

template <Flow kFlow>
void LatticeRoutes::sweep(Patch<kFlow>& patch, BlockId block, Point source) {
  patch.block = block;
  patch.origin = overlay_.lattice.originOf(block);
  patch.floor.load(maze_, patch.origin);
  patch.sweep.run(patch.floor, std::array{blockCellAt(source - patch.origin)});
}

template <Flow kFlow>
void LatticeRoutes::listGates(Patch<kFlow>& patch) {
  patch.gates.clear();
  for (int slot = 0; slot < kRimCells; ++slot) {
    const BlockCell cell = blockCellAt(kRim[slot]);
    const Cost cost = patch.sweep.costOf(cell);
    if (cost < kNoPath && patch.floor.isFree(cell))
      patch.gates.push_back({overlay_.lattice.nodeAt(patch.block, slot), cost});
  }
}

template <Flow kFlow>
void LatticeRoutes::followToSource(const Patch<kFlow>& patch, std::vector<Point>& path) {
  runs_.clear();
  appendRuns(patch.sweep, patch.floor, blockCellAt(path.back() - patch.origin), 0, runs_);
  followRuns(runs_, path);
}

void LatticeRoutes::followToEntry(LatticeNode node, std::vector<Point>& path) {
  const Lattice& lattice = overlay_.lattice;
  while (const auto from = search_.placeBefore(node)) {
    const Point origin = lattice.originOf(from->block);
    const auto to = static_cast<int>(std::ranges::find(kRim, path.back() - origin) - kRim.begin());
    const auto way = overlay_.blocks[from->block].wayBetween(from->slot, to);
    if (way.empty()) {
      sweep(between_, from->block, origin + kRim[from->slot]);
      followToSource(between_, path);
    } else {
      followRuns(way, path);
    }
    node = lattice.nodeAt(from->block, from->slot);
  }
}

// The path is made from the goal backwards, as the searches know it.
std::int64_t LatticeRoutes::findPath(Point start, Point goal, std::vector<Point>& path) {
  const Lattice& lattice = overlay_.lattice;
  sweep(fromStart_, lattice.blockAt(start), start);
  sweep(toGoal_, lattice.blockAt(goal), goal);
  listGates(fromStart_);
  listGates(toGoal_);
  const Cost insideBlock = fromStart_.block == toGoal_.block
                               ? fromStart_.sweep.costOf(blockCellAt(goal - fromStart_.origin))
                               : kNoPath;
  const auto* const exit = search_.run(overlay_, fromStart_.gates, toGoal_.gates, insideBlock);

  if (exit != nullptr) {
    path.push_back(lattice.cellOf(exit->node));
    followToSource(toGoal_, path);
    std::ranges::reverse(path);
    followToEntry(exit->node, path);
  } else if (insideBlock < kNoPath) {
    path.push_back(goal);
  }
  if (!path.empty()) followToSource(fromStart_, path);
  std::ranges::reverse(path);
  return search_.reached();
}

Tally LatticeRoutes::tally(std::span<const Point> path) const {
  Tally tally;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Point step = stepTowards(path[leg - 1], path[leg]);
    std::int64_t prices = 0;
    for (Point at = path[leg]; at != path[leg - 1]; at = at - step, ++tally.steps) prices += priceAt(at);
    (step.x != 0 && step.y != 0 ? tally.diagonal : tally.straight) += prices;
  }
  return tally;
}

}  // namespace starmaze::prepared

#include "prepared/lattice/lattice_builder.hpp"

#include <numeric>

namespace starmaze::prepared {
namespace {

/// The promise is 128. The rest is for the module itself, and the gaps that the allocator is left with.
constexpr std::int64_t kLatticeBytesPerCell = 112;
/// However large the maze, since what more would buy is speed alone. Its crossings may need more.
constexpr std::int64_t kMostLatticeBytes = 512 << 20;
/// For the searches of the preparation and of a query, and for the parts.
constexpr std::int64_t kSearchBytesPerNode = 32;
/// Each landmark takes a search of all the nodes, so a large maze gets fewer.
constexpr std::int64_t kMostLandmarkBytes = 160 << 20;

}  // namespace

LatticeBuilder::LatticeBuilder(Maze maze, Diagonal rule, CostModel model, std::optional<std::int64_t> bytes)
    : maze_(std::move(maze)),
      rule_(rule),
      model_(model),
      bytesLeft_(bytes.value_or(std::min(kLatticeBytesPerCell * budgetedCells(maze_), kMostLatticeBytes))),
      blockBytes_(bytesLeft_ * 3 / 4 * kPitch * kPitch / budgetedCells(maze_)),
      overlay_(maze_),
      surveyor_(rule, model) {
  overlay_.blocks.reserve(overlay_.lattice.blockCount());
  overlay_.parts.resize(overlay_.lattice.nodeCount());
  std::iota(overlay_.parts.begin(), overlay_.parts.end(), 0);
  bytesLeft_ -=
      heapBytes(maze_.costs) + heapBytes(overlay_.blocks) + kSearchBytesPerNode * std::ssize(overlay_.parts);
}

Work LatticeBuilder::step() {
  if (placer_) return placer_->step();
  if (std::ssize(overlay_.blocks) < overlay_.lattice.blockCount()) return addBlock();
  overlay_.parts[named_] = partOf(named_);
  if (++named_ == overlay_.lattice.nodeCount()) beginLandmarks();
  return 2;
}

Work LatticeBuilder::addBlock() {
  const Lattice& lattice = overlay_.lattice;
  const auto id = static_cast<BlockId>(overlay_.blocks.size());
  Block& block = overlay_.blocks.emplace_back();
  const Work work = surveyor_.survey(maze_, lattice.originOf(id), blockBytes_, block);
  bytesLeft_ -= block.bytes();
  for (int slot = 0; slot < kRimCells; ++slot) {
    for (const Crossing& crossing : block.from(slot)) {
      const LatticeNode one = partOf(lattice.nodeAt(id, slot));
      const LatticeNode other = partOf(lattice.nodeAt(id, crossing.to()));
      overlay_.parts[std::max(one, other)] = std::min(one, other);
    }
  }
  return work;
}

LatticeNode LatticeBuilder::partOf(LatticeNode node) {
  auto& parts = overlay_.parts;
  while (parts[node] != node) node = parts[node] = parts[parts[node]];
  return node;
}

void LatticeBuilder::beginLandmarks() {
  const int sides = overlay_.lattice.nodeCount() / kPitch;
  overlay_.table = LandmarkTable(sides, std::min(bytesLeft_, kMostLandmarkBytes));
  placer_.emplace(overlay_);
}

double LatticeBuilder::progress() const {
  constexpr double kBlocksShare = 0.4;
  if (placer_) return std::lerp(kBlocksShare, 1.0, placer_->progress());
  return kBlocksShare * (static_cast<double>(overlay_.blocks.size()) / overlay_.lattice.blockCount());
}

std::unique_ptr<LatticeRoutes> LatticeBuilder::finish() {
  placer_.reset();
  return std::make_unique<LatticeRoutes>(std::move(maze_), std::move(overlay_), rule_, model_);
}

}  // namespace starmaze::prepared

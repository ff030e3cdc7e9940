#include "prepared/lattice/block.hpp"

namespace starmaze::prepared {

std::span<const Run> Block::wayBetween(int fromSlot, int toSlot) const {
  if (runs_.empty()) return {};
  auto first = runs_.begin() + runBounds_[fromSlot];
  for (const Crossing& crossing : from(fromSlot)) {
    const auto end = std::find_if(first, runs_.end(), [](Run run) { return run.isLast != 0; }) + 1;
    if (crossing.to() == toSlot) return {first, end};
    first = end;
  }
  return {};
}

Work Surveyor::survey(const Maze& maze, Point origin, std::int64_t bytes, Block& block) {
  floor_.load(maze, origin);
  crossings_.clear();
  runs_.clear();
  bytes = std::min<std::int64_t>(bytes, UINT16_MAX);
  const auto hasRoom = [&] {
    return std::ssize(crossings_) * std::int64_t{sizeof(Crossing)} + std::ssize(runs_) <= bytes;
  };
  Work work = kBlockCells;
  for (int first = 0; first < kRimCells; first += kLanes) {
    std::array<BlockCell, kLanes> sources{};
    for (int lane = 0; lane < kLanes; ++lane) sources[lane] = blockCellAt(kRim[first + lane]);
    const auto isFree = [&](BlockCell cell) { return floor_.isFree(cell); };
    if (std::ranges::any_of(sources, isFree)) work += sweep_.run(floor_, sources);

    for (int lane = 0; lane < kLanes; ++lane) {
      for (int to = 0; to < kRimCells && isFree(sources[lane]); ++to) {
        const BlockCell end = blockCellAt(kRim[to]);
        if (!sweep_.isDirect(end, lane)) continue;
        crossings_.emplace_back(to, sweep_.costOf(end, lane));
        if (hasRoom()) appendRuns(sweep_, floor_, end, lane, runs_);
      }
      block.crossingBounds_[first + lane + 1] = static_cast<std::uint16_t>(crossings_.size());
      block.runBounds_[first + lane + 1] = static_cast<std::uint16_t>(runs_.size());
    }
  }
  block.crossings_ = crossings_;
  if (hasRoom()) block.runs_ = runs_;
  return work + std::ssize(crossings_) + 4 * std::ssize(runs_);
}

}  // namespace starmaze::prepared

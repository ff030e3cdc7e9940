#include "prepared/preparation.hpp"

#include <array>
#include <cmath>

namespace starmaze {
namespace {

using prepared::CornerId;
using prepared::Work;

/// The promise is 64. The rest is for a query's lists, and the gaps that the allocator is left with.
constexpr std::int64_t kBytesPerCell = 56;
/// Several times what most maps need. It stops the few on which nearly every corner sees every other.
constexpr Work kWorkPerCell = 4'000;
/// A smaller maze has the budgets of one this large.
constexpr std::int64_t kFewestCells = 64 * 64;
/// However large the maze, labels and stored paths get no more than this: they only buy speed.
constexpr std::int64_t kMostTableBytes = 32 << 20;
/// The part of the tables' room that labels may take. Stored paths get what they leave.
constexpr double kLabelShare = 0.8;

std::int64_t budgetedCells(const Maze& maze) {
  return std::max<std::int64_t>(maze.width * maze.height, kFewestCells);
}

}  // namespace

Preparation::Preparation(Maze maze, const PrepareOptions& options)
    : maze_(std::move(maze)),
      index_(std::make_unique<prepared::Index>(maze_, options.diagonal, options.costModel)),
      bytes_(options.bytes.value_or(kBytesPerCell * budgetedCells(maze_))),
      workLeft_(kWorkPerCell * budgetedCells(maze_)) {
  if (cutsCorners(options.diagonal)) {
    refusal_ = Refusal::Diagonal;
    stage_ = Stage::Done;
  }
}

void Preparation::advance(Work limit) {
  while (limit > 0 && !done()) {
    if (isStageOver()) {
      beginNextStage();
    } else {
      limit -= step();
    }
  }
}

int Preparation::stageLength() const {
  if (stage_ <= Stage::ListCorners) return maze_.height;
  return static_cast<int>(stage_ <= Stage::ListTop ? index_->graph.size() : index_->top.size());
}

bool Preparation::isStageOver() const {
  if (position_ == stageLength()) return true;
  switch (stage_) {
    case Stage::Contract:
      return contraction_->linkBytes() > stageBytes_ || workLeft_ < 0;
    case Stage::Label:
      return static_cast<double>(index_->labels.bytes()) >= kLabelShare * static_cast<double>(stageBytes_);
    case Stage::StorePaths:
      return index_->labels.bytes() + index_->unpacker.bytes() >= stageBytes_;
    default:
      return false;
  }
}

void Preparation::beginNextStage() {
  prepared::Index& index = *index_;
  stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  position_ = 0;
  if (stage_ == Stage::ListCorners) {
    maze_.costs = std::vector<std::uint8_t>();
    index.graph.reserve(index.corners.count());
    bytes_ -= index.corners.bytes() + prepared::heapBytes(index.graph);
  } else if (stage_ == Stage::Link) {
    contraction_.emplace(index.graph, index.corners, index.metric);
  } else if (stage_ == Stage::Contract) {
    stageBytes_ = std::max(bytes_ - contraction_->ownBytes(), contraction_->linkBytes());
  } else if (stage_ == Stage::ListTop) {
    endContraction();
  }
}

void Preparation::endContraction() {
  prepared::Index& index = *index_;
  index.summit = contraction_->nodesLeft();
  contraction_->leaveSummit();
  bytes_ -= contraction_->linkBytes();
  contraction_.reset();
  // Labels are made from the top down, so they need the whole hierarchy.
  if (index.summit == 0) index.top.resize(std::min(index.corners.count(), prepared::Labels::kMost));
  bytes_ -= prepared::heapBytes(index.top) + 2 * std::ssize(index.graph) * prepared::Climb::kBytesPerNode;
  stageBytes_ = std::min(bytes_, kMostTableBytes);
}

Work Preparation::step() {
  prepared::Index& index = *index_;
  switch (stage_) {
    case Stage::FindCorners:
      return findCorners(position_++);
    case Stage::ListCorners:
      index.corners.listRow(position_++, index.graph);
      return maze_.width;
    case Stage::Link:
      return link(position_++);
    case Stage::Contract: {
      const Work work = contraction_->step();
      workLeft_ -= work;
      position_ = stageLength() - contraction_->nodesLeft();
      return work;
    }
    case Stage::ListTop: {
      const CornerId node = position_++;
      if (index.graph[node].rank < std::ssize(index.top)) index.top[index.graph[node].rank] = node;
      return 1;
    }
    case Stage::Label:
      return index.labels.add(index.graph, index.top[position_++]);
    default:
      return index.unpacker.store(index.graph, index.top[position_++]);
  }
}

Work Preparation::findCorners(int y) {
  int& price = index_->price;
  for (const int cost : std::span(maze_.costs).subspan(y * maze_.width, maze_.width)) {
    if (price == 0) price = cost;
    if (cost == 0 || cost == price) continue;
    refusal_ = Refusal::UnevenTerrain;
    stage_ = Stage::Done;
  }
  index_->corners.addRow(maze_, y);
  return 2 * maze_.width;
}

Work Preparation::link(CornerId node) {
  const prepared::Corners& corners = index_->corners;
  const Point at = index_->graph[node].at;
  auto& links = index_->graph[node].links;
  const Work work = corners.findNeighbours(at, corners.slopesAt(at), neighbours_);
  links.reserve(neighbours_.size());
  for (const Point corner : neighbours_)
    links.emplace_back(corners.nodeAt(corner), index_->metric.between(at, corner));
  contraction_->enqueue(node);
  return work;
}

double Preparation::progress() const {
  // Where each stage starts, by its usual part of the time.
  constexpr std::array kStarts{0.0, 0.04, 0.05, 0.1, 0.8, 0.81, 0.93, 1.0};
  if (done()) return 1;
  const auto stage = static_cast<std::size_t>(stage_);
  double part = static_cast<double>(position_) / std::max(stageLength(), 1);
  // The last nodes have the most links, and take far the longest.
  if (stage_ == Stage::Contract) part = 1 - std::cbrt(1 - part);
  return std::lerp(kStarts[stage], kStarts[stage + 1], part);
}

}  // namespace starmaze

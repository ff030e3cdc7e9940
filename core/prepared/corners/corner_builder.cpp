#include "prepared/corners/corner_builder.hpp"

#include <array>
#include <cmath>

namespace starmaze::prepared {
namespace {

/// The aim is 64. The rest is for the maze, a query's lists, and the gaps that the allocator is left with.
constexpr std::int64_t kBytesPerCell = 56;
/// Several times what most maps need. It stops the few on which nearly every corner sees every other.
constexpr Work kWorkPerCell = 4'000;
/// However large the maze, so that giving up never comes late.
constexpr Work kMostWork = 6'000'000'000;
/// What the easiest corners take. With too many even for that, there is no use in trying.
constexpr Work kLeastWorkPerCorner = 500;
/// However large the maze, labels and stored paths get no more than this: they only buy speed.
constexpr std::int64_t kMostTableBytes = 32 << 20;
/// The part of the tables' room that labels may take. Stored paths get what they leave.
constexpr double kLabelShare = 0.8;

}  // namespace

CornerBuilder::CornerBuilder(const Maze& maze, Diagonal rule, CostModel model, int price,
                             std::optional<std::int64_t> bytes)
    : maze_(maze),
      index_(std::make_unique<Index>(maze, rule, model, price)),
      bytes_(bytes.value_or(kBytesPerCell * budgetedCells(maze))),
      workLeft_(std::min(kWorkPerCell * budgetedCells(maze), kMostWork)) {}

Work CornerBuilder::step() {
  if (isOverBudget()) {
    index_->graph[freed_++].links = std::vector<Link>();
    return 32;
  }
  if (isStageOver()) {
    beginNextStage();
    return 0;
  }
  const Work work = stepInStage();
  workLeft_ -= work;
  return work;
}

bool CornerBuilder::isOverBudget() const {
  if (stage_ == Stage::FindCorners) return index_->corners.count() * kLeastWorkPerCorner > workLeft_;
  return contraction_ && (workLeft_ < 0 || contraction_->linkBytes() > stageBytes_);
}

int CornerBuilder::stageLength() const {
  if (stage_ <= Stage::ListCorners) return maze_.height;
  return static_cast<int>(stage_ <= Stage::ListTop ? index_->graph.size() : index_->top.size());
}

bool CornerBuilder::isStageOver() const {
  if (position_ == stageLength()) return true;
  switch (stage_) {
    case Stage::Label:
      return static_cast<double>(index_->labels.bytes()) >= kLabelShare * static_cast<double>(stageBytes_);
    case Stage::StorePaths:
      return index_->labels.bytes() + index_->unpacker.bytes() >= stageBytes_;
    default:
      return false;
  }
}

void CornerBuilder::beginNextStage() {
  Index& index = *index_;
  stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  position_ = 0;
  if (stage_ == Stage::ListCorners) {
    index.graph.reserve(index.corners.count());
    bytes_ -= index.corners.bytes() + heapBytes(index.graph);
  } else if (stage_ == Stage::Link) {
    contraction_.emplace(index.graph, index.corners, index.metric);
    stageBytes_ = bytes_ - contraction_->ownBytes();
  } else if (stage_ == Stage::ListTop) {
    endContraction();
  }
}

void CornerBuilder::endContraction() {
  Index& index = *index_;
  bytes_ -= contraction_->linkBytes();
  contraction_.reset();
  index.top.resize(std::min(index.corners.count(), Labels::kMost));
  bytes_ -= heapBytes(index.top) + 2 * std::ssize(index.graph) * Climb::kBytesPerNode;
  stageBytes_ = std::min(bytes_, kMostTableBytes);
}

Work CornerBuilder::stepInStage() {
  Index& index = *index_;
  switch (stage_) {
    case Stage::FindCorners:
      index.corners.addRow(maze_, position_++);
      return 2 * maze_.width;
    case Stage::ListCorners:
      index.corners.listRow(position_++, index.graph);
      return maze_.width;
    case Stage::Link:
      return link(position_++);
    case Stage::Contract: {
      const Work work = contraction_->step();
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

Work CornerBuilder::link(CornerId node) {
  const Corners& corners = index_->corners;
  const Point at = index_->graph[node].at;
  auto& links = index_->graph[node].links;
  const Work work = corners.findNeighbours(at, corners.slopesAt(at), neighbours_);
  links.reserve(neighbours_.size());
  for (const Point corner : neighbours_)
    links.emplace_back(corners.nodeAt(corner), index_->metric.between(at, corner));
  contraction_->enqueue(node);
  return work;
}

double CornerBuilder::progress() const {
  // Where each stage starts, by its usual part of the time.
  constexpr std::array kStarts{0.0, 0.04, 0.05, 0.1, 0.8, 0.81, 0.93, 1.0};
  if (done()) return 1;
  const auto stage = static_cast<std::size_t>(stage_);
  double part = static_cast<double>(position_) / std::max(stageLength(), 1);
  // The last nodes have the most links, and take far the longest.
  if (stage_ == Stage::Contract) part = 1 - std::cbrt(1 - part);
  return std::lerp(kStarts[stage], kStarts[stage + 1], part);
}

}  // namespace starmaze::prepared

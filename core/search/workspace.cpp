#include "search/workspace.hpp"

#include "search/bidirectional.hpp"
#include "search/hpa.hpp"
#include "search/rsr.hpp"

namespace starmaze {
namespace {

/// Past this many edits, merging afresh is quicker than repairing.
constexpr std::size_t kMostEdits = 4096;

}  // namespace

std::unique_ptr<Engine> Workspace::startEngine(const Query& query, std::vector<Point> wishes) {
  const Grid& grid = *grid_;
  const Options& options = query.options;
  Frontier& frontier = frontiers_[0];
  const auto bestFirst = [&]<class Make>(Make makeSuccessors) -> std::unique_ptr<Engine> {
    return std::make_unique<BestFirst<std::invoke_result_t<Make, const Goals&>>>(
        grid, frontier, Strategy(options, query.start, Goals(query.goals), std::move(wishes)),
        std::span(&query.start, 1), makeSuccessors);
  };

  switch (options.algorithm) {
    case Algorithm::JumpPoint:
      return bestFirst([&](const Goals& goals) {
        return JumpPoints(grid, options, jumpBoards(options.diagonal), goals, leaps_);
      });
    case Algorithm::Rectangles:
      return bestFirst(
          [&](const Goals& goals) { return RectangleBorders(grid, options, rectangles(), goals); });
    case Algorithm::Hierarchical:
      return bestFirst([&](const Goals& goals) {
        return ChunkEntrances(grid, query, hierarchy(options), frontier, goals);
      });
    case Algorithm::Bidirectional:
      return std::make_unique<Bidirectional>(grid, query, frontiers_);
    case Algorithm::DStarLite:
      if (!dStarMemory_) dStarMemory_ = std::make_unique<DStarLite::Memory>();
      return std::make_unique<DStarLite>(grid, query, *dStarMemory_);
    default:
      return bestFirst([&](const Goals&) { return Neighbours(grid, options, frontier); });
  }
}

std::unique_ptr<Engine> Workspace::startFlood(const Query& query) {
  Options options;
  options.algorithm = Algorithm::Dijkstra;
  options.diagonal = query.options.diagonal;
  options.costModel = query.options.costModel;
  const Point nowhere{-1, -1};
  return std::make_unique<BestFirst<Neighbours>>(
      *grid_, frontiers_[0], Strategy(options, query.start, Goals({nowhere})), query.goals,
      [&](const Goals&) { return Neighbours(*grid_, options, frontiers_[0], Side::Backward); });
}

const JumpBoards& Workspace::jumpBoards(Diagonal rule) {
  std::unique_ptr<JumpBoards>& boards = jumpBoards_[cutsCorners(rule) ? 1 : 0];
  if (!boards) boards = std::make_unique<JumpBoards>(*grid_, cutsCorners(rule));
  return *boards;
}

const Rectangles& Workspace::rectangles() {
  // Held aside, so that running out of memory halfway leaves none rather than broken ones.
  std::unique_ptr<Rectangles> merged = std::move(rectangles_);
  if (merged) {
    for (const Point at : editsSinceRectangles_) merged->repair(at);
  } else {
    editsSinceRectangles_.reserve(kMostEdits);
    merged = std::make_unique<Rectangles>(*grid_);
  }
  editsSinceRectangles_.clear();
  rectangles_ = std::move(merged);
  return *rectangles_;
}

Hierarchy& Workspace::hierarchy(const Options& options) {
  auto& hierarchy =
      hierarchies_[2 * static_cast<int>(options.diagonal) + static_cast<int>(options.costModel)];
  if (!hierarchy) hierarchy = std::make_unique<Hierarchy>(*grid_, options.diagonal, options.costModel);
  return *hierarchy;
}

void Workspace::cellChanged(Point at, bool wallChanged) {
  for (const std::unique_ptr<Hierarchy>& hierarchy : hierarchies_) {
    if (hierarchy) hierarchy->cellChanged(at);
  }
  if (!wallChanged) return;
  for (const std::unique_ptr<JumpBoards>& boards : jumpBoards_) {
    if (boards) boards->setFree(at, grid_->isFree(at));
  }
  if (editsSinceRectangles_.size() == kMostEdits) rectangles_.reset();
  if (rectangles_) editsSinceRectangles_.push_back(at);
}

}  // namespace starmaze

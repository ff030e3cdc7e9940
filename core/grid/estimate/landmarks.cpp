#include "grid/estimate/landmarks.hpp"

#include <utility>

#include "grid/space/flood.hpp"

namespace starmaze {
namespace {

/// The cells of one part that lie nearest to eight points round it: past its corners and its sides' middles.
void appendOutermost(std::span<const Point> part, std::vector<Point>& found) {
  Area box = Area::around(part.front(), 0);
  for (const Point at : part) box = box.with(at);
  for (const Point step : kSteps) {
    const Point beyond{(box.left + box.right + step.x * box.width() * 3 / 2) / 2,
                       (box.top + box.bottom + step.y * box.height() * 3 / 2) / 2};
    Point nearest = part.front();
    for (const Point at : part) {
      if (squaredDistance(at, beyond) < squaredDistance(nearest, beyond)) nearest = at;
    }
    found.push_back(nearest);
  }
}

/// A pocket gets none, since it is soon searched anyway.
std::vector<Point> placeLandmarks(const Grid& grid, Diagonal rule) {
  const int pocket = std::min(grid.cellCount() / 16, 256);
  std::vector<Point> found;
  std::vector<Point> part;
  std::vector<std::uint8_t> isSeen(grid.cellCount());
  const auto add = [&](Point at) {
    if (grid.cost(at) != 0 && std::exchange(isSeen[grid.indexOf(at)], 1) == 0) part.push_back(at);
  };
  grid.bounds().forEach([&](Point first) {
    part.clear();
    add(first);
    for (std::size_t next = 0; next < part.size(); ++next) {
      forEachDirection(grid.moves(part[next], rule), [&](Direction way) { add(part[next] + kSteps[way]); });
    }
    if (std::ssize(part) > pocket) appendOutermost(part, found);
  });
  return found;
}

void measureFrom(Landmarks& landmarks, const Map& map, Scratch& scratch, const Rules& rules) {
  landmarks.bands = {map.grid().width(), map.grid().height()};
  landmarks.costs.resize(map.grid().cellCount());
  // The corners come last among the steps. From there the costs are greatest, which the packing must know.
  for (int lane = Landmarks::kCount - 1; lane >= 0 && !landmarks.cells.empty(); --lane) {
    std::vector<Point> sources;
    for (std::size_t each = lane; each < landmarks.cells.size(); each += Landmarks::kCount) {
      sources.push_back(landmarks.cells[each]);
    }
    Flood flood(map, scratch, rules, std::move(sources), Side::Forward);
    flood.advance(kUnlimited);
    if (lane == Landmarks::kCount - 1) landmarks.packing = {flood.record(flood.lastSettled()).g(), rules};
    map.grid().bounds().forEach([&](Point at) {
      const Record known = flood.record(at);
      if (known.isSeen())
        landmarks.costs[landmarks.bands.placeOf(at)][lane] = landmarks.packing.pack(known.g());
    });
  }
}

/// An edit only drops the landmarks, so a burst of edits costs one rebuild.
struct LandmarkShelf final : Derived {
  LandmarkShelf(const Grid& /*grid*/, Diagonal /*rule*/, CostModel /*model*/) {}

  void follow(const Edit& edit) noexcept override {
    isCurrent = false;
    if (!edit.raises) landmarks.reset();
  }

  std::shared_ptr<Landmarks> landmarks;
  bool isCurrent = false;
};

}  // namespace

std::shared_ptr<const Landmarks> landmarksFor(const Task& task, Freshness freshness) {
  const Options& options = task.options;
  if (options.heuristic != Heuristic::Landmarks || task.goals.size() > Landmarks::kMostGoals) return nullptr;
  const Map& map = task.map;
  auto& shelf = map.cache<LandmarkShelf>(options.diagonal, options.costModel);
  if (!shelf.landmarks || (freshness == Freshness::Current && !shelf.isCurrent)) {
    shelf.landmarks.reset();
    auto built = std::make_shared<Landmarks>();
    built->cells = placeLandmarks(map.grid(), options.diagonal);
    built->isSymmetric = map.grid().isEven();
    measureFrom(*built, map, task.scratch, {options.diagonal, options.costModel});
    shelf.landmarks = std::move(built);
    shelf.isCurrent = true;
  }
  return shelf.landmarks;
}

}  // namespace starmaze

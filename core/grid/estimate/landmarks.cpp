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
    for (std::size_t next = 0; next < part.size();) {
      const Point at = part[next++];
      forEachDirection(grid.moves(at, rule), [&](Direction way) { add(at + kSteps[way]); });
    }
    if (std::ssize(part) > pocket) appendOutermost(part, found);
  });
  return found;
}

/// A map's landmarks under one rule, made or in the making. An edit only drops them, so a burst of edits
/// costs one rebuild.
class LandmarkShelf final : public Derived {
 public:
  LandmarkShelf(const Grid& /*grid*/, Diagonal rule, CostModel model) : rules_{rule, model} {}

  /// Null unless they are whole, and sound.
  [[nodiscard]] std::shared_ptr<const Landmarks> landmarks() const {
    return lanesLeft_ == 0 ? landmarks_ : nullptr;
  }

  /// Works towards current ones, by up to `budget` cells of one landmark's search. True once they are.
  bool advance(const Task& task, std::int64_t budget) {
    if (!isCurrent_) {
      begin(task.map.grid());
    } else if (lanesLeft_ > 0) {
      // Held here meanwhile, so that a search that runs out of memory is dropped.
      std::unique_ptr<Flood> flood = std::move(flood_);
      if (!flood)
        flood = std::make_unique<Flood>(task.map, task.scratch, rules_, nextSources(), Side::Forward);
      if (flood->advance(budget)) {
        record(*flood);
      } else {
        flood_ = std::move(flood);
      }
    }
    return lanesLeft_ == 0;
  }

  void follow(const Edit& edit) noexcept override {
    isCurrent_ = false;
    flood_.reset();
    if (!edit.raises) landmarks_.reset();
  }

 private:
  void begin(const Grid& grid) {
    landmarks_.reset();
    auto begun = std::make_shared<Landmarks>();
    begun->cells = placeLandmarks(grid, rules_.diagonal);
    begun->bands = {grid.width(), grid.height()};
    begun->costs.resize(grid.cellCount());
    begun->isSymmetric = grid.isEven();
    lanesLeft_ = begun->cells.empty() ? 0 : Landmarks::kCount;
    landmarks_ = std::move(begun);
    isCurrent_ = true;
  }

  /// One for each part.
  [[nodiscard]] std::vector<Point> nextSources() const {
    std::vector<Point> sources;
    for (std::size_t each = lanesLeft_ - 1; each < landmarks_->cells.size(); each += Landmarks::kCount) {
      sources.push_back(landmarks_->cells[each]);
    }
    return sources;
  }

  void record(const Flood& flood) {
    Landmarks& table = *landmarks_;
    // The first search is from a corner, where the costs are greatest.
    if (lanesLeft_ == Landmarks::kCount) table.packing = {flood.record(flood.lastSettled()).g(), rules_};
    --lanesLeft_;
    flood.map().grid().bounds().forEach([&](Point at) {
      const Record known = flood.record(at);
      if (known.isSeen()) table.costs[table.bands.placeOf(at)][lanesLeft_] = table.packing.pack(known.g());
    });
  }

  Rules rules_;
  std::shared_ptr<Landmarks> landmarks_;
  /// Whether the map has not been edited since they were begun.
  bool isCurrent_ = false;
  int lanesLeft_ = 0;
  std::unique_ptr<Flood> flood_;
};

LandmarkShelf* shelfFor(const Task& task) {
  const Options& options = task.options;
  if (options.heuristic != Heuristic::Landmarks || task.goals.size() > Landmarks::kMostGoals) return nullptr;
  return &task.map.cache<LandmarkShelf>(options.diagonal, options.costModel);
}

}  // namespace

bool advanceLandmarks(const Task& task, std::int64_t budget) {
  LandmarkShelf* const shelf = shelfFor(task);
  return shelf == nullptr || shelf->advance(task, budget);
}

std::shared_ptr<const Landmarks> landmarksFor(const Task& task, Freshness freshness) {
  LandmarkShelf* const shelf = shelfFor(task);
  if (shelf == nullptr) return nullptr;
  if (freshness == Freshness::Current || !shelf->landmarks()) {
    while (!shelf->advance(task, kUnlimited)) {
    }
  }
  return shelf->landmarks();
}

}  // namespace starmaze

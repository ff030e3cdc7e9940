#include "games/regions.hpp"

namespace starmaze {

namespace {

/// How far a flood looks for a way round a new wall, in cells.
constexpr std::size_t kLongestDetour = 4096;
constexpr int kLargestMendedUnit = 16;

}  // namespace

bool Regions::joins(Point a, Point b) {
  if (!grid_) {
    grid_.emplace(*map_, rules_);
    try {
      labelAll();
    } catch (...) {
      grid_.reset();
      throw;
    }
  }
  mending_ = 0;
  return labelAt(a) != 0 && rootOf(labelAt(a)) == rootOf(labelAt(b));
}

Regions::Label Regions::newLabel() {
  joinedTo_.push_back(static_cast<Label>(joinedTo_.size()));
  return joinedTo_.back();
}

Regions::Label Regions::rootOf(Label label) {
  while (joinedTo_[label] != label) label = joinedTo_[label] = joinedTo_[joinedTo_[label]];
  return label;
}

void Regions::forEachJoined(Point at, const std::function<void(Point, Cost)>& visit) const {
  grid_->forEachMove(at, Side::Forward, visit);
  if (map_->moves().hasOneWay()) grid_->forEachMove(at, Side::Backward, visit);
}

void Regions::labelAll() {
  labels_.assign(map_->grid().cellCount(), 0);
  joinedTo_.assign(1, 0);
  std::vector<Point> wave;
  std::vector<Point> next;
  const std::function<void(Point, Cost)> reach = [&](Point at, Cost /*cost*/) {
    if (labelAt(at) != 0) return;
    labelAt(at) = joinedTo_.back();
    next.push_back(at);
  };
  map_->grid().bounds().forEach([&](Point seed) {
    if (labelAt(seed) != 0 || !grid_->isFree(seed)) return;
    newLabel();
    for (reach(seed, 0); !next.empty();) {
      wave.swap(next);
      next.clear();
      for (const Point at : wave) forEachJoined(at, reach);
    }
  });
}

void Regions::follow(const Edit& edit) noexcept {
  const int size = std::min(rules_.size, kMaxSide);
  if (!edit.togglesWall && rules_.prices.empty()) return;
  mend({edit.at.x - size, edit.at.y - size, edit.at.x + 1, edit.at.y + 1}, std::nullopt);
}

void Regions::followMove(Point from, Point to) noexcept {
  const int size = std::min(rules_.size, kMaxSide);
  mend({from.x - size, from.y - size, from.x + 1, from.y + 1}, to);
}

void Regions::mend(const Area& changed, std::optional<Point> also) noexcept {
  if (!grid_) return;
  const int cellCount = map_->grid().cellCount();
  const bool isWorthIt = rules_.size <= kLargestMendedUnit && mending_ < cellCount &&
                         std::ssize(joinedTo_) < 2 * std::int64_t{cellCount} + 64;
  grid_.reset();
  if (!isWorthIt) return;
  try {
    const RuledGrid& grid = grid_.emplace(*map_, rules_);
    std::vector<Point> cells;
    if (also) cells.push_back(*also);
    changed.overlap(map_->grid().bounds()).forEach([&](Point at) {
      cells.push_back(at);
      const SetMoves::Station* const station = grid.stationAt(map_->grid().indexOf(at));
      if (station == nullptr) return;
      for (const SetMoves::Link& link : station->out) cells.push_back(link.at);
      for (const SetMoves::Link& link : station->in) cells.push_back(link.at);
    });
    // Making the grid takes about as long as looking at this many cells.
    mending_ += std::ssize(cells) + 64;

    bool mayPart = also.has_value();
    for (const Point at : cells) {
      if (grid.isFree(at) == (labelAt(at) != 0)) continue;
      mayPart |= labelAt(at) != 0;
      labelAt(at) = labelAt(at) == 0 ? newLabel() : 0;
    }
    std::erase_if(cells, [&](Point at) { return labelAt(at) == 0; });
    if (mayPart && !part(cells)) {
      grid_.reset();
      return;
    }
    for (const Point at : cells) {
      forEachJoined(at, [&](Point next, Cost /*cost*/) {
        const Label other = rootOf(labelAt(next));
        const Label own = rootOf(labelAt(at));
        joinedTo_[std::max(own, other)] = std::min(own, other);
      });
    }
  } catch (const std::bad_alloc&) {
    grid_.reset();
  }
}

// Each piece that a region has fallen into holds one of `cells`. A flood that runs dry has found a whole
// piece, which gets a new label. The region's one other piece may keep the old label; false if there may be
// two.
bool Regions::part(std::vector<Point> cells) {
  std::vector<Label> keptLabels;
  std::vector<Point> seen;
  const std::function<void(Point, Cost)> reach = [&](Point at, Cost /*cost*/) {
    if (labelAt(at) < 0) return;
    seen.push_back(at);
    labelAt(at) = -labelAt(at);
  };
  while (!cells.empty()) {
    const Label root = rootOf(labelAt(cells.back()));
    const bool isKept = std::ranges::find(keptLabels, root) != keptLabels.end();
    const auto isOfRoot = [&](Point at) { return rootOf(std::abs(labelAt(at))) == root; };
    const auto isSought = [&](Point at) { return labelAt(at) > 0 && isOfRoot(at); };
    seen.clear();
    reach(cells.back(), 0);
    std::size_t taken = 0;
    while (taken < std::min(seen.size(), kLongestDetour) &&
           (isKept || std::ranges::any_of(cells, isSought))) {
      forEachJoined(seen[taken++], reach);
    }
    mending_ += std::ssize(seen);
    const bool ranDry = taken == seen.size();
    if (!ranDry && isKept) return false;
    std::erase_if(cells, [&](Point at) { return labelAt(at) < 0 && (ranDry || isOfRoot(at)); });
    const Label fresh = ranDry ? newLabel() : 0;
    for (const Point at : seen) labelAt(at) = ranDry ? fresh : -labelAt(at);
    if (!ranDry) keptLabels.push_back(root);
  }
  return true;
}

}  // namespace starmaze

#include "grid/unit_map.hpp"

namespace starmaze {
namespace {

/// Finds the cost of a unit's square at many places at once.
class Squares {
 public:
  Squares(const Grid& grid, int size, const ValueOrder& order) : grid_(&grid), size_(size), order_(order) {
    for (int place = 0; place < 256; ++place) recoded_[order[place]] = kUsualOrder[place];
  }

  /// The places at which the square is on the grid.
  [[nodiscard]] Area places() const { return {0, 0, grid_->width() - size_, grid_->height() - size_}; }
  [[nodiscard]] Area placesOver(Point at) const {
    return places().overlap({at.x - size_ + 1, at.y - size_ + 1, at.x, at.y});
  }

  /// Leaves the cost of each of `places` in `costs`, in rows of the length that it returns.
  /// `costs` has room for all the cells that their squares cover.
  int measure(const Area& places, std::uint8_t* costs) const {
    const int width = places.width() + size_ - 1;
    const int count = width * (places.height() + size_ - 1);
    for (int y = places.top; y < places.bottom + size_; ++y) {
      std::copy_n(&grid_->row(y)[places.left], width, costs + (y - places.top) * width);
    }
    if (!isUsual_)
      std::transform(costs, costs + count, costs, [&](std::uint8_t value) { return recoded_[value]; });
    // Each pass doubles the stretch that a cell speaks for: along the rows, and then down the columns.
    for (const int stride : {1, width}) {
      for (int covered = 1; covered < size_; covered *= 2) {
        const int offset = std::min(covered, size_ - covered) * stride;
        for (int i = 0; i < count - offset; ++i) costs[i] = worse(costs[i], costs[i + offset]);
      }
    }
    return width;
  }

  [[nodiscard]] Grid wholeGrid() const {
    std::vector<std::uint8_t> costs(grid_->cellCount());
    const Area fitting = places();
    if (fitting.width() > 0 && fitting.height() > 0) measure(fitting, costs.data());
    for (int y = 0; y < grid_->height(); ++y) {
      const int kept = y <= fitting.bottom ? std::max(fitting.width(), 0) : 0;
      std::fill_n(costs.data() + grid_->indexOf({kept, y}), grid_->width() - kept, 0);
    }
    return {grid_->width(), grid_->height(), std::move(costs)};
  }

  /// The most cells that the squares over one cell cover.
  [[nodiscard]] int mostCovered() const {
    return std::min(2 * size_ - 1, grid_->width()) * std::min(2 * size_ - 1, grid_->height());
  }
  [[nodiscard]] bool isOf(int size, const ValueOrder& order) const {
    return size == size_ && (&order == &kUsualOrder ? isUsual_ : order == order_);
  }

 private:
  /// Taking 1 away wraps a wall round, to above every price.
  static std::uint8_t worse(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(a - 1) > static_cast<std::uint8_t>(b - 1) ? a : b;
  }

  const Grid* grid_;
  int size_;
  ValueOrder order_;
  bool isUsual_ = order_ == kUsualOrder;
  std::array<std::uint8_t, 256> recoded_{};
};

struct UnitMap {
  explicit UnitMap(const Squares& measured)
      : squares(measured), map(squares.wholeGrid()), patch(squares.mostCovered()) {}

  void follow(Point edited) {
    const Area places = squares.placesOver(edited);
    if (places.width() <= 0 || places.height() <= 0) return;
    const int width = squares.measure(places, patch.data());
    places.forEach(
        [&](Point at) { map.setCost(at, patch[(at.y - places.top) * width + at.x - places.left]); });
  }

  Squares squares;
  Map map;
  /// Set aside, since following an edit must not fail.
  std::vector<std::uint8_t> patch;
};

class UnitMaps final : public Derived {
 public:
  explicit UnitMaps(const Grid& grid)
      : grid_(&grid), mostKept_(std::clamp(kKeptCells / grid.cellCount(), 2, 16)) {}

  std::shared_ptr<const Map> of(int size, const ValueOrder& order) {
    ++clock_;
    for (Kept& each : kept_) {
      if (!each.unit->squares.isOf(size, order)) continue;
      each.lastUsed = clock_;
      return {each.unit, &each.unit->map};
    }
    while (std::ssize(kept_) >= mostKept_ && dropOldest()) {
    }
    kept_.push_back({std::make_shared<UnitMap>(Squares(*grid_, size, order)), clock_});
    return {kept_.back().unit, &kept_.back().unit->map};
  }

  void follow(const Edit& edit) noexcept override {
    for (const Kept& each : kept_) each.unit->follow(edit.at);
  }

 private:
  static constexpr int kKeptCells = 1 << 25;

  struct Kept {
    std::shared_ptr<UnitMap> unit;
    std::int64_t lastUsed;
  };

  /// Of those that no search holds, if there is one.
  bool dropOldest() {
    Kept* oldest = nullptr;
    for (Kept& each : kept_) {
      if (each.unit.use_count() == 1 && (oldest == nullptr || each.lastUsed < oldest->lastUsed))
        oldest = &each;
    }
    if (oldest == nullptr) return false;
    *oldest = kept_.back();
    kept_.pop_back();
    return true;
  }

  const Grid* grid_;
  int mostKept_;
  std::int64_t clock_ = 0;
  std::vector<Kept> kept_;
};

}  // namespace

std::shared_ptr<const Map> mapForUnit(const Map& map, int size, const ValueOrder& order) {
  if (size <= 1) return {std::shared_ptr<const Map>(), &map};
  // No larger unit fits anywhere either.
  return map.cache<UnitMaps>().of(std::min(size, kMaxSide + 1), order);
}

}  // namespace starmaze

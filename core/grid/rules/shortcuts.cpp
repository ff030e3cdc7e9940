#include "grid/rules/shortcuts.hpp"

namespace starmaze {

namespace {

/// Moves from somewhere in one area to somewhere in another, and the cheapest of their costs.
struct Bundle {
  Area from;
  Area to;
  double cost;
};

/// Those that cost less than `perCell` for each row and column that they cross, by squares of side 2^level.
/// Nothing if they make too many bundles.
std::optional<std::vector<Bundle>> bundlesOf(const SetMoves& moves, double perCell, int level) {
  const auto isIn = [&](Point at, const Area& area) {
    return ((at.x ^ area.left) | (at.y ^ area.top)) >> level == 0;
  };
  std::vector<Bundle> bundles;
  for (const SetMoves::Station& station : moves.stations()) {
    const Point from = station.at;
    for (const SetMoves::Link& link : station.out) {
      const Point to = link.at;
      if (link.cost >= perCell * (std::abs(to.x - from.x) + std::abs(to.y - from.y))) continue;
      const auto bundle = std::ranges::find_if(
          bundles, [&](const Bundle& each) { return isIn(from, each.from) && isIn(to, each.to); });
      if (bundle != bundles.end()) {
        *bundle = {bundle->from.with(from), bundle->to.with(to), std::min(bundle->cost, link.cost)};
      } else if (bundles.size() < Shortcuts::kMost) {
        bundles.push_back({Area::around(from, 0), Area::around(to, 0), link.cost});
      } else {
        return std::nullopt;
      }
    }
  }
  return bundles;
}

/// So that a query's cost does not follow the number of moves.
class KeptBundles final : public Derived {
 public:
  explicit KeptBundles(const Grid& /*grid*/) {}

  const std::vector<Bundle>& of(const SetMoves& moves, double perCell) {
    for (const Kept& each : kept_) {
      if (each.perCell == perCell) return each.bundles;
    }
    if (kept_.size() == kMostKept) kept_.clear();
    for (int level = 0;; ++level) {
      if (auto bundles = bundlesOf(moves, perCell, level)) {
        kept_.push_back({perCell, std::move(*bundles)});
        return kept_.back().bundles;
      }
    }
  }

  void follow(const Edit& /*edit*/) noexcept override {}
  void followMove(Point /*from*/, Point /*to*/) noexcept override { kept_.clear(); }

 private:
  static constexpr std::size_t kMostKept = 16;

  struct Kept {
    double perCell;
    std::vector<Bundle> bundles;
  };

  std::vector<Kept> kept_;
};

}  // namespace

// Dijkstra's algorithm over the bundles, backwards from the goals.
Shortcuts::Shortcuts(const RuledGrid& grid, const GoalCells& goals, Cost scale)
    : goals_(&goals), scale_(scale), bounds_(grid.ground().grid().bounds()) {
  if (!grid.hasLinks() || !goals.hasMetricEstimate()) return;
  const Tariff& tariff = grid.tariff();
  const double perCell = static_cast<double>(scale * tariff.lengths().straight) / tariff.unit();
  std::vector<Bundle> waiting = grid.ground().cache<KeptBundles>().of(grid.ground().moves(), perCell);
  std::vector<Cost> rests(waiting.size());
  std::ranges::transform(waiting, rests.begin(), [&](const Bundle& bundle) {
    return tariff.counted(bundle.cost) + directRange(bundle.to).first;
  });
  while (!waiting.empty()) {
    const auto best = std::ranges::min_element(rests) - rests.begin();
    const Way way{waiting[best].from, rests[best]};
    waiting.erase(waiting.begin() + best);
    rests.erase(rests.begin() + best);
    if (way.rest >= directRange(way.entrance).second) continue;
    ways_.push_back(way);
    isBundled_ |= way.entrance != Area::around(way.corner(), 0);
    for (std::size_t other = 0; other < waiting.size(); ++other) {
      const Bundle& bundle = waiting[other];
      rests[other] =
          std::min(rests[other], tariff.counted(bundle.cost) + between(bundle.to, way.entrance) + way.rest);
    }
  }
  if (!ways_.empty()) blocks_.resize(kBlocks);
}

Cost Shortcuts::between(const Area& a, const Area& b) const {
  const Point gap{std::max({0, a.left - b.right, b.left - a.right}),
                  std::max({0, a.top - b.bottom, b.top - a.bottom})};
  return between(gap, Point{});
}

std::pair<Cost, Cost> Shortcuts::directRange(const Area& area) const {
  const Point middle{(area.left + area.right) / 2, (area.top + area.bottom) / 2};
  const Point corner{area.right, area.bottom};
  const Distance& distance = goals_->distance();
  const Cost reach = middle == corner ? 0 : distance.between(middle, corner) + 2 * distance.rounding();
  const Cost direct = goals_->estimate(nodeAt(middle));
  return {std::max<Cost>(direct - reach, 0) * scale_, (direct + reach) * scale_};
}

[[gnu::noinline]] void Shortcuts::fill(Block& block, unsigned x, unsigned y) const {
  const Point origin = Point{static_cast<int>(x), static_cast<int>(y)} * kBlockSide;
  const Area area =
      bounds_.overlap({origin.x, origin.y, origin.x + kBlockSide - 1, origin.y + kBlockSide - 1});
  const Point middle{(area.left + area.right) / 2, (area.top + area.bottom) / 2};
  // Within the block, no estimate is further than this from what it is in the middle.
  const Cost reach = between(middle, {area.right, area.bottom}) + 2 * goals_->distance().rounding() * scale_;
  std::array<Cost, kMost> costs{};
  Cost least = goals_->estimate(nodeAt(middle)) * scale_;
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    costs[way] = between(middle, ways_[way].nearestTo(middle)) + ways_[way].rest;
    least = std::min(least, costs[way]);
  }
  block = {0, y * kMaxSide + x};
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    block.ways |= static_cast<std::uint64_t>(costs[way] < least + 2 * reach) << way;
  }
}

}  // namespace starmaze

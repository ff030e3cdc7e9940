#include "games/connected.hpp"

#include <limits>

#include "games/regions.hpp"

namespace starmaze {

namespace {

/// Just the prices that make a wall or unmake one, so that units which pass the same cells share their
/// regions.
std::vector<Price> wallsAmong(std::span<const Price> prices) {
  std::vector<Price> walls;
  for (const auto& [value, price] : prices) {
    std::erase_if(walls, [&, each = value](const Price& wall) { return wall.value == each; });
    if (std::isinf(price) != (value == 0)) walls.push_back({value, value == 0 ? 1 : price});
  }
  return walls;
}

/// The regions under the last few rules.
class KeptRegions final : public Derived {
 public:
  explicit KeptRegions(const Grid& grid) : mostKept_(std::clamp(kKeptCells / grid.cellCount(), 3, 16)) {}

  Regions& of(const Map& map, const Rules& given) {
    Rules rules{.diagonal = given.diagonal, .size = given.size, .prices = wallsAmong(given.prices)};
    const auto found = std::ranges::find_if(kept_, [&](const auto& each) { return each->rules() == rules; });
    if (found != kept_.end()) {
      std::swap(*found, kept_.back());
      return *kept_.back();
    }
    if (std::ssize(kept_) == mostKept_) kept_.erase(kept_.begin());
    const auto regions = std::make_shared<Regions>(map, std::move(rules));
    map.addFollower(regions);
    return *kept_.emplace_back(regions);
  }

  void follow(const Edit& /*edit*/) noexcept override {}

 private:
  static constexpr int kKeptCells = 1 << 25;

  int mostKept_;
  std::vector<std::shared_ptr<Regions>> kept_;
};

}  // namespace

bool connected(Pathfinder& finder, Point from, Point to, const Rules& rules) {
  const Map& map = finder.map();
  if (!map.grid().bounds().contains(from) || !map.grid().bounds().contains(to)) return false;
  if (!map.cache<KeptRegions>().of(map, rules).joins(from, to)) return false;
  if (rules.blocked.empty() && !map.moves().hasOneWay()) return true;

  Query query{.start = from,
              .goals = {to},
              .options = {},
              .blocked = rules.blocked,
              .prices = wallsAmong(rules.prices)};
  query.options.algorithm = Algorithm::Greedy;
  query.options.diagonal = rules.diagonal;
  query.options.size = rules.size;
  Search search(map, finder.scratch());
  if (search.start(query) != Refusal::None) return false;
  Recorder idle;
  search.advance(kUnlimited, idle);
  return search.result().status == Status::Found;
}

}  // namespace starmaze

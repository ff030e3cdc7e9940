#include "search/pathfinder.hpp"

#include "grid/space/traits.hpp"

namespace starmaze {

void Pathfinder::setCost(Point at, std::uint8_t cost) {
  if (cost != grid().cost(at)) search_.stop();
  map_.setCost(at, cost);
}

Refusal Pathfinder::setMove(Point from, Point to, std::optional<double> cost) {
  if (from == to || !grid().bounds().contains(from) || !grid().bounds().contains(to)) return Refusal::BadEnds;
  if (cost && !isAmount(*cost) && *cost != std::numeric_limits<double>::infinity())
    return Refusal::BadGameRule;
  search_.stop();
  map_.setMove(from, to, cost);
  return Refusal::None;
}

Refusal Pathfinder::solve(const Query& query) {
  const Refusal refusal = start(query);
  if (refusal != Refusal::None) return refusal;
  if (const auto prepare = traitsOf(query.options.algorithm).prepare) prepare(search_.map(), query.options);
  advance(kUnlimited);
  return refusal;
}

void Pathfinder::advance(std::int64_t budget) {
  Recorder idle;
  search_.advance(budget, idle);
  if (done()) search_.stop();
}

}  // namespace starmaze

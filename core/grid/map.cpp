#include "grid/map.hpp"

namespace starmaze {

void Map::tellDerived(const auto& tell) {
  ++revision_;
  for (const Cached& each : caches_) tell(*each.cache);
  for (const std::weak_ptr<Derived>& each : followers_) {
    if (const auto follower = each.lock()) tell(*follower);
  }
}

void Map::setCost(Point at, std::uint8_t cost) {
  const int old = grid_.cost(at);
  if (old == cost) return;
  grid_.setCost(at, cost);
  const Edit edit{at, old == 0 || cost == 0, old != 0 && (cost == 0 || cost > old)};
  tellDerived([&](Derived& each) { each.follow(edit); });
}

void Map::setMove(Point from, Point to, std::optional<double> cost) {
  if (moves_.set(from, to, cost)) tellDerived([&](Derived& each) { each.followMove(from, to); });
}

void Map::addFollower(std::weak_ptr<Derived> follower) const {
  std::erase_if(followers_, [](const std::weak_ptr<Derived>& each) { return each.expired(); });
  followers_.push_back(std::move(follower));
}

}  // namespace starmaze

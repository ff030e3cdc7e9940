#include "grid/map.hpp"

namespace starmaze {

void Map::setCost(Point at, std::uint8_t cost) {
  const int old = grid_.cost(at);
  if (old == cost) return;
  grid_.setCost(at, cost);
  ++revision_;
  const Edit edit{at, old == 0 || cost == 0};
  for (const Cached& each : caches_) each.cache->follow(edit);
  for (const std::weak_ptr<Derived>& each : followers_) {
    if (const auto follower = each.lock()) follower->follow(edit);
  }
}

void Map::addFollower(std::weak_ptr<Derived> follower) const {
  std::erase_if(followers_, [](const std::weak_ptr<Derived>& each) { return each.expired(); });
  followers_.push_back(std::move(follower));
}

}  // namespace starmaze

#pragma once

#include <memory>

#include "grid/grid.hpp"
#include "grid/rules/set_moves.hpp"

namespace starmaze {

struct Edit {
  Point at;
  /// Whether the cell became a wall or stopped being one, rather than changing its price.
  bool togglesWall = false;
  /// Whether it became a wall or dearer, so that no way is cheaper than it was.
  bool raises = false;
};

/// Something worked out from a grid, which keeps itself right through edits.
class Derived {
 public:
  virtual ~Derived() = default;
  /// The grid has already changed.
  virtual void follow(const Edit& edit) noexcept = 0;
  /// A move has been set or undone.
  virtual void followMove(Point /*from*/, Point /*to*/) noexcept {}
};

/// A grid and what is derived from it. Any number of searches read one map, in turns on one thread.
class Map {
 public:
  explicit Map(Grid grid) : grid_(std::move(grid)) {}
  /// Caches and searches point into it.
  Map(Map&&) = delete;

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const SetMoves& moves() const { return moves_; }
  /// Rises with every edit that changes a cell or a move.
  [[nodiscard]] std::int64_t revision() const { return revision_; }
  /// `at` is on the grid; 0 makes a wall.
  void setCost(Point at, std::uint8_t cost);
  /// As SetMoves::set.
  void setMove(Point from, Point to, std::optional<double> cost);

  /// The map's one `Cache(grid, rules...)`, built on first use. A rule is an enum or a number below 256.
  template <class Cache, class... Rules>
  Cache& cache(Rules... rules) const {
    static char kind = 0;
    std::uint64_t key = 0;
    ((key = key << 8U | static_cast<std::uint8_t>(rules)), ...);
    for (const Cached& each : caches_) {
      if (each.kind == &kind && each.rules == key) return static_cast<Cache&>(*each.cache);
    }
    caches_.push_back({&kind, key, std::make_unique<Cache>(grid_, rules...)});
    return static_cast<Cache&>(*caches_.back().cache);
  }

  /// Tells something that the map does not own of each edit, for as long as it lives.
  void addFollower(std::weak_ptr<Derived> follower) const;

 private:
  struct Cached {
    /// An address that stands for the cache's type.
    const void* kind;
    std::uint64_t rules;
    std::unique_ptr<Derived> cache;
  };

  /// The caches first, so that a follower can read them.
  void tellDerived(const auto& tell);

  Grid grid_;
  SetMoves moves_{grid_};
  std::int64_t revision_ = 0;
  mutable std::vector<Cached> caches_;
  mutable std::vector<std::weak_ptr<Derived>> followers_;
};

}  // namespace starmaze

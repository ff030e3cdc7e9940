#pragma once

#include "map/unit_map.hpp"
#include "search/best_first.hpp"
#include "search/neighbours.hpp"

namespace starmaze {

/// Dijkstra's algorithm with nowhere to stop. It holds until the map is edited.
class Flood {
 public:
  /// Forwards it finds the costs from the nearest source, and backwards those to it. Sources that the unit
  /// cannot stand on are left out.
  Flood(const Map& map, Scratch& scratch, const Rules& rules, std::vector<Point> sources, Side side)
      : map_(mapForUnit(map, rules.size)),
        search_(searchFrom(*map_, scratch, rules, std::move(sources), side)) {}

  /// Settles up to `budget` more cells. True once all are.
  bool advance(std::int64_t budget) {
    search_.advance(budget, idle_);
    return isDone();
  }
  [[nodiscard]] bool isDone() const { return !search_.frontier().hasOpen(); }
  [[nodiscard]] Point lastSettled() const { return search_.lastTaken(); }

  /// A settled cell is closed.
  [[nodiscard]] Node node(Point at) const { return search_.frontier().node(at); }
  /// The move from a settled cell towards the nearest source; kDirections at a source and from any other
  /// cell.
  [[nodiscard]] std::uint8_t wayBack(Point at) const { return wayBack(node(at)); }
  static std::uint8_t wayBack(Node reached) {
    return reached.isClosed() && reached.g() > 0 ? int{opposite(reached.arrival())} : kDirections;
  }
  /// By CellIndex.
  [[nodiscard]] const NodeTable& nodes() const { return search_.frontier().nodes(); }
  /// As the unit finds it.
  [[nodiscard]] const Map& map() const { return *map_; }

 private:
  static BestFirst<Neighbours> searchFrom(const Map& map, Scratch& scratch, const Rules& rules,
                                          std::vector<Point> sources, Side side) {
    std::erase_if(sources, [&](Point at) { return !map.grid().isFree(at); });
    Options options;
    options.algorithm = Algorithm::Dijkstra;
    options.diagonal = rules.diagonal;
    options.costModel = rules.costModel;
    const Point nowhere{-1, -1};
    return BestFirst<Neighbours>({map, scratch, options, sources, {&nowhere, 1}, {}, side});
  }

  std::shared_ptr<const Map> map_;
  BestFirst<Neighbours> search_;
  Recorder idle_;
};

}  // namespace starmaze

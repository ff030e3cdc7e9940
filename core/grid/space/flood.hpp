#pragma once

#include "grid/space/grid_search.hpp"
#include "grid/space/neighbours.hpp"
#include "grid/unit_map.hpp"

namespace starmaze {

/// Dijkstra's algorithm with nowhere to stop. It holds until the map is edited.
class Flood {
 public:
  /// The goal that it never comes to.
  static constexpr Point kNowhere{-1, -1};

  static Options optionsFor(const Rules& rules) {
    Options options;
    options.algorithm = Algorithm::Dijkstra;
    options.diagonal = rules.diagonal;
    options.costModel = rules.costModel;
    return options;
  }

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
  [[nodiscard]] Point lastSettled() const { return cellOf(search_.progress().lastTaken); }

  /// A settled cell is closed.
  [[nodiscard]] Record record(Point at) const { return search_.record(nodeAt(at)); }
  /// The move from a settled cell towards the nearest source; kDirections at a source and from any other
  /// cell.
  [[nodiscard]] std::uint8_t wayBack(Point at) const { return wayBack(record(at)); }
  static std::uint8_t wayBack(Record reached) {
    return reached.isClosed() && reached.g() > 0 ? int{opposite(Direction{reached.arrival()})} : kDirections;
  }
  /// By CellIndex.
  [[nodiscard]] const NodeTable& records() const { return search_.frontier().records(); }
  /// As the unit finds it.
  [[nodiscard]] const Map& map() const { return *map_; }

 private:
  static GridSearch<Neighbours> searchFrom(const Map& map, Scratch& scratch, const Rules& rules,
                                           std::vector<Point> sources, Side side) {
    std::erase_if(sources, [&](Point at) { return !map.grid().isFree(at); });
    const Options options = optionsFor(rules);
    return GridSearch<Neighbours>({map, scratch, options, sources, {&kNowhere, 1}, {}, side});
  }

  std::shared_ptr<const Map> map_;
  GridSearch<Neighbours> search_;
  Recorder idle_;
};

}  // namespace starmaze

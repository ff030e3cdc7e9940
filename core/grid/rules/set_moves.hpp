#pragma once

#include <optional>
#include <vector>

#include "grid/grid.hpp"
#include "grid/rules/amount.hpp"

namespace starmaze {

inline bool areNeighbours(Point a, Point b) { return a != b && Area::around(a, 1).contains(b); }

/// The single moves that a game has forbidden, priced or added. It takes no memory until there is one.
class SetMoves {
 public:
  /// What bars the moves from a cell. The low byte has the forbidden directions. Two groups of four bits
  /// follow, for the diagonals that have a forbidden move along their first side, and along their second.
  using Gate = std::uint16_t;

  /// A move that has a cost of its own, and its other end.
  struct Link {
    Point at;
    double cost;
  };

  /// A cell that such moves leave or enter. Both lists are in reading order.
  struct Station {
    Point at;
    std::vector<Link> out;
    std::vector<Link> in;
  };

  explicit SetMoves(const Grid& grid) : grid_(&grid) {}

  /// The two cells differ and are on the grid. `cost` is an amount or infinite; nothing undoes the setting.
  /// False if that changes nothing. After std::bad_alloc, too, no move has changed.
  bool set(Point from, Point to, std::optional<double> cost);
  /// A move between distant cells is forbidden already, so to forbid it reads as nothing.
  [[nodiscard]] std::optional<double> costOf(Point from, Point to) const;

  [[nodiscard]] bool isEmpty() const { return forbidden_ == 0 && stations_.empty(); }
  /// Whether a move might be possible and its reverse not.
  [[nodiscard]] bool hasOneWay() const { return oneWay_ != 0; }
  /// The most that any of the costs has.
  [[nodiscard]] int decimals() const;
  /// By CellIndex; null if no move is forbidden.
  [[nodiscard]] const Gate* gates() const { return forbidden_ == 0 ? nullptr : gates_.data(); }
  /// A bit for each cell that a move with a cost of its own leaves; null if there is none.
  [[nodiscard]] const std::uint8_t* departures() const {
    return stations_.empty() ? nullptr : departures_.data();
  }
  [[nodiscard]] const std::vector<Station>& stations() const { return stations_; }
  [[nodiscard]] const Station* stationAt(CellIndex cell) const {
    return stations_.empty() || stationOf_[cell] == 0 ? nullptr : &stations_[stationOf_[cell] - 1];
  }

 private:
  [[nodiscard]] bool isOneWay(Point a, Point b) const;
  void forbid(Point from, Direction direction, bool forbids);
  void link(Point from, Point to, double cost);
  void unlink(Point from, Point to);
  Station& openStation(Point at);
  void closeIfUnused(Point at);

  const Grid* grid_;
  std::vector<Gate> gates_;
  /// By CellIndex: 0, or one more than the station's place.
  std::vector<std::uint32_t> stationOf_;
  std::vector<std::uint8_t> departures_;
  std::vector<Station> stations_;
  int forbidden_ = 0;
  int oneWay_ = 0;
  std::array<int, kEndless + 1> linksByDecimals_{};
};

}  // namespace starmaze

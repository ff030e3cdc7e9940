#pragma once

#include <optional>
#include <span>

#include "search/observer.hpp"

namespace starmaze {

struct CellState {
  enum class Kind : std::uint8_t { Unseen, Closed, Open };

  Kind kind = Kind::Unseen;
  Cost g = kNoPath;
  /// The cell itself where it has none.
  Point parent;
};

/// The paths on show while a search runs, as corners.
struct Routes {
  /// By Side: from that side's end to the cell it took last.
  std::array<std::vector<Point>, 2> soFar;
  /// The leaps that HPA* refines.
  std::vector<Point> abstract;
  std::optional<Point> meeting;
};

/// One running search, of any algorithm.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  Engine(Engine&&) = delete;
  Engine& operator=(Engine&&) = delete;
  virtual ~Engine() = default;

  /// Makes up to `budget` expansions.
  virtual void advance(std::int64_t budget, Recorder& recorder) = 0;
  [[nodiscard]] virtual std::int64_t expanded() const = 0;
  /// Found, Partial or Unreachable; nothing while there is more to do.
  [[nodiscard]] virtual std::optional<Status> outcome() const = 0;
  /// The corners of the path, once there is one.
  [[nodiscard]] virtual std::vector<Point> path() const = 0;

  // The rest is for showing the search. A side is one that the search has.

  [[nodiscard]] virtual bool hasSide(Side side) const = 0;
  /// The side that moves next.
  [[nodiscard]] virtual Side turn() const = 0;
  /// Sets looks[i] to `look` where cells[i] is closed.
  virtual void paintClosed(std::span<const Point> cells, Side side, std::uint8_t look,
                           std::span<std::uint8_t> looks) const = 0;
  [[nodiscard]] virtual CellState cell(Point at, Side side) const = 0;
  [[nodiscard]] virtual Cost estimate(Point at, Side side) const = 0;
  [[nodiscard]] virtual const OpenList& queue(Side side) const = 0;
  [[nodiscard]] virtual int openCount() const = 0;
  [[nodiscard]] virtual Routes routes() const = 0;
};

}  // namespace starmaze

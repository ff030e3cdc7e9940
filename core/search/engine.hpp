#pragma once

#include <optional>
#include <span>

#include "map/map.hpp"
#include "search/observer.hpp"

namespace starmaze {

struct CellState {
  enum class Kind : std::uint8_t { Unseen, Closed, Open };

  Kind kind = Kind::Unseen;
  Cost g = kNoPath;
  /// The cell itself where it has none.
  Point parent;
};

/// One side of a running search, for display.
class Inspector {
 public:
  [[nodiscard]] virtual CellState cell(Point at) const = 0;
  /// Sets looks[i] to `look` where cells[i] is closed.
  virtual void paintClosed(std::span<const Point> cells, std::uint8_t look,
                           std::span<std::uint8_t> looks) const = 0;
  [[nodiscard]] virtual Cost estimate(Point at) const = 0;
  [[nodiscard]] virtual const OpenList& queue() const = 0;
  [[nodiscard]] virtual int openCount() const = 0;
  /// The cell that this side took last, if it has taken one.
  [[nodiscard]] virtual std::optional<Point> tip() const = 0;
  /// The corners of the way through `cells`, each of which is the parent of the next.
  [[nodiscard]] virtual std::vector<Point> refine(std::vector<Point> cells) const { return cells; }

 protected:
  ~Inspector() = default;
};

/// What an engine is started with. The map is as the unit finds it, and outlives the engine; the rest need
/// not.
struct Task {
  const Map& map;
  Scratch& scratch;
  const Options& options;
  std::span<const Point> sources;
  std::span<const Point> goals;
  /// For `nearest`: the cells to come close to.
  std::span<const Point> wishes{};
  /// A backward search follows moves in reverse, so it pays for the cell it leaves.
  Side side = Side::Forward;
};

/// Browsers swap in optimised wasm only between calls, so a long search goes this many expansions at a time.
inline constexpr std::int64_t kSlice = 4096;

/// One run of an algorithm. It holds until the map is edited.
class Engine {
 public:
  Engine() = default;
  Engine(Engine&&) = delete;
  virtual ~Engine() = default;

  /// Makes up to `budget` expansions.
  virtual void advance(std::int64_t budget, Recorder& recorder) = 0;
  [[nodiscard]] virtual std::int64_t expanded() const = 0;
  /// Found, Partial or Unreachable; nothing while there is more to do.
  [[nodiscard]] virtual std::optional<Status> outcome() const = 0;
  /// The corners of the path, once there is one.
  [[nodiscard]] virtual std::vector<Point> path() const = 0;
  /// Of a task with wishes: the taken cell that `path` would lead to.
  [[nodiscard]] virtual std::optional<Point> nearest() const { return std::nullopt; }
  /// Null for a side that the engine lacks or cannot show.
  [[nodiscard]] virtual const Inspector* inspector(Side /*side*/) const { return nullptr; }
};

}  // namespace starmaze

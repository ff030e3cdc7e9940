#pragma once

#include "inspect/overview.hpp"
#include "inspect/route_trail.hpp"
#include "search/search.hpp"
#include "search/traits.hpp"

namespace starmaze {

/// A cell of one side of a search.
struct Sighting {
  Point at;
  Side side = Side::Forward;
  CellState state;
};

/// The bytes of Trace::view.
enum class Look : std::uint8_t { Unseen, Closed, Open, ClosedBackward, OpenBackward };

/// A search on show. Searches are deterministic and quick, so going back is running again: nothing is
/// logged, and memory does not grow with the steps. After an edit of the map, `seek` before reading it.
class Trace {
 public:
  /// refusalOf has nothing against the query.
  Trace(const Map& map, Scratch& scratch, Query query);
  /// The recorder points at the marks.
  Trace(Trace&&) = delete;

  /// To the state after `step` expansions, the last of them cut short after `neighbours`.
  /// Returns how many expansions that took.
  std::int64_t seek(std::int64_t step, int neighbours = Recorder::kEveryNeighbour);

  /// Starts again, and from then on notes when each cell is taken, at four bytes for every cell of the map.
  void keepOrder();
  /// After keepOrder: the step at which the cell was taken, or 0 if it is not closed.
  [[nodiscard]] int takenAt(Point at) const;

  [[nodiscard]] const Search& search() const { return search_; }
  [[nodiscard]] const Options& options() const { return query_.options; }
  [[nodiscard]] Doubts doubts() const { return doubtsAbout(options(), map_->grid()); }

  /// Where both sides have seen the cell, the one that is further with it.
  [[nodiscard]] Sighting cell(Point at) const;
  [[nodiscard]] Cost estimate(Point at, Side side) const;
  [[nodiscard]] int openCount() const;
  /// In the order they would be taken.
  [[nodiscard]] std::vector<Sighting> open(int limit) const;
  /// The last step's events, and the cells taken before it.
  const Recorder& recent();
  /// The turning points from that side's end to the cell that it took last, as a change since the last call.
  RouteChange route(Side side);
  /// The same for the leaps that the route was refined from, if it was.
  RouteChange abstractRoute();
  [[nodiscard]] std::optional<Point> meeting() const { return recorder_.meeting; }

  /// A Look for each `stride` × `stride` block.
  [[nodiscard]] std::vector<std::uint8_t> view(const Area& area, int stride);
  [[nodiscard]] Structure structure(const Area& area) const;

 private:
  [[nodiscard]] std::vector<Sighting> openOn(Side side, int limit) const;
  void restart();
  RouteChange follow(int trail, const Inspector* inspector, bool refined);

  /// As the unit finds it.
  std::shared_ptr<const Map> map_;
  Query query_;
  Search search_;
  Recorder recorder_;
  /// The map's, when the search began.
  std::int64_t revision_ = 0;
  int neighbours_ = Recorder::kEveryNeighbour;
  /// Whether the search ended before its last steps were due to be recorded.
  bool endedUnobserved_ = false;
  /// The cells taken by a search that leaps: too few and far between to find by sampling.
  Bitboard marks_;
  std::optional<TakeOrder> order_;
  /// Kept from frame to frame, while the view stands still.
  Overview overview_;
  /// The two sides', and the abstract route's.
  std::array<RouteTrail, 3> trails_;
  /// Whether they are of the search that took over for `nearest`.
  bool trailsSeekNearest_ = false;
};

}  // namespace starmaze

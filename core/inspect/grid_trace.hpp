#pragma once

#include "grid/bitboard.hpp"
#include "grid/estimate/guarantee.hpp"
#include "grid/path.hpp"
#include "grid/space/traits.hpp"
#include "inspect/overview.hpp"
#include "inspect/trace.hpp"
#include "search/search.hpp"

namespace starmaze {

/// The bytes of GridTrace::view.
enum class Look : std::uint8_t { Unseen, Closed, Open, ClosedBackward, OpenBackward };

struct Routes {
  RouteChange forward, backward;
  /// The leaps that the forward route was refined from, if it was.
  RouteChange abstract;
};

/// A search of a map on show, with what only a grid has: areas, a picture at any scale, and a structure.
class GridTrace final : public Trace, private TakeListener {
 public:
  /// refusalOf has nothing against the query.
  GridTrace(const Map& map, Scratch& scratch, Query query);

  /// Starts again, and from then on notes when each cell is taken, at four bytes for every cell of the map.
  void keepOrder();
  /// After keepOrder: the step at which the cell was last taken, counted from 1, or 0 if it is not closed.
  [[nodiscard]] int takenAt(Point at) const;

  [[nodiscard]] const Search& search() const { return search_; }
  [[nodiscard]] const Options& options() const { return query_.options; }
  [[nodiscard]] Doubts doubts() const { return doubtsAbout(options(), map_->grid()); }

  /// `node` is on the grid.
  [[nodiscard]] std::vector<Move> moves(NodeId node) const override;
  [[nodiscard]] double costOf(Cost moves) const override { return costOfMoves(moves, rulesOf(options())); }
  /// Their turning points, as a change since the last call.
  Routes routes();
  /// A Look for each `stride` × `stride` block.
  [[nodiscard]] std::vector<std::uint8_t> view(const Area& area, int stride);
  [[nodiscard]] Structure structure(const Area& area) const;

 protected:
  Stepping& begin(Recorder& recorder) override;
  [[nodiscard]] bool isStale() const override { return revision_ != map_->revision(); }
  [[nodiscard]] std::vector<NodeId> outline(std::vector<NodeId> route) const override;

 private:
  void taken(NodeId node) override;

  /// As the unit finds it.
  std::shared_ptr<const Map> map_;
  Query query_;
  Search search_;
  /// The map's, when the search began.
  std::int64_t revision_ = 0;
  /// The cells taken by a search that leaps: too few and far between to find by sampling.
  std::optional<Bitboard> marks_;
  /// By CellIndex, or empty. Only those of closed cells are ever read, so old steps stay in place.
  std::vector<std::int32_t> takenAt_;
  std::int32_t takenCount_ = 0;
  /// Kept from frame to frame, while the view stands still.
  Overview overview_;
  RouteTrail abstractTrail_;
  /// Whether the routes are of the search that took over for `nearest`.
  bool routesSeekNearest_ = false;
};

}  // namespace starmaze

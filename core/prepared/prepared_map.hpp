#pragma once

#include <variant>

#include "prepared/corners/corner_routes.hpp"
#include "prepared/lattice/lattice_routes.hpp"
#include "search/query.hpp"

namespace starmaze {

/// A maze with an index, which gives shortest paths in microseconds. A Preparation makes it.
class PreparedMap {
 public:
  using Routes =
      std::variant<std::unique_ptr<prepared::CornerRoutes>, std::unique_ptr<prepared::LatticeRoutes>>;

  PreparedMap(Routes routes, CostModel model) : routes_(std::move(routes)), model_(model) {}

  /// Both cells are on the map. The result lasts until the next call. Its `expanded` counts the nodes
  /// of the index that the query reached.
  const Result& solve(Point start, Point goal);
  /// The moves of the last path.
  [[nodiscard]] int steps() const { return steps_; }

  [[nodiscard]] const Routes& routes() const { return routes_; }

 private:
  template <class Kind>
  Status findPath(Kind& routes, Point start, Point goal);

  Routes routes_;
  CostModel model_;
  Result result_;
  int steps_ = 0;
};

}  // namespace starmaze

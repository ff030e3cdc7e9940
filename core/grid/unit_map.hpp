#pragma once

#include "grid/map.hpp"

namespace starmaze {

/// Every value that a cell can have, from the cheapest to the dearest, and then the walls.
using ValueOrder = std::array<std::uint8_t, 256>;

inline constexpr ValueOrder kUsualOrder = [] {
  ValueOrder order{};
  for (int place = 0; place < 255; ++place) order[place] = static_cast<std::uint8_t>(place + 1);
  return order;
}();

/// The map as a square unit of side `size` finds it, placed by its top-left cell: a cell is a wall if the
/// square there covers a wall or leaves the map, and otherwise has the dearest price under the square.
///
/// For a size of 1 that is `map` itself. Any other follows the edits of `map` for as long as it is held,
/// and the last few sizes are kept for the next query.
///
/// Under another order, a larger unit's map has the value that stands at the same place in the usual one.
std::shared_ptr<const Map> mapForUnit(const Map& map, int size, const ValueOrder& order = kUsualOrder);

}  // namespace starmaze

#pragma once

#include "grid/map.hpp"

namespace starmaze {

/// The map as a square unit of side `size` finds it, placed by its top-left cell: a cell is a wall if the
/// square there covers a wall or leaves the map, and otherwise has the dearest price under the square.
///
/// For a size of 1 that is `map` itself. Any other follows the edits of `map` for as long as it is held,
/// and the last few sizes are kept for the next query.
std::shared_ptr<const Map> mapForUnit(const Map& map, int size);

}  // namespace starmaze

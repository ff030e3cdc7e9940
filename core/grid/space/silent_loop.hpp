#pragma once

#include "grid/space/grid_search.hpp"

namespace starmaze {

/// The A* loop as it runs at full speed. Instantiate it in a .hot.cpp file, which is compiled for speed.
template <class AnyStrategy, class Cells>
[[gnu::flatten]] [[gnu::noinline]] Progress runSilently(const Cells& cells, Frontier& frontier,
                                                        AnyStrategy strategy, Progress progress,
                                                        std::int64_t budget) {
  Silent silent;
  return runAStar(cells, frontier, strategy, silent, progress, budget);
}

}  // namespace starmaze

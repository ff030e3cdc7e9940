#pragma once

#include "search/best_first.hpp"

namespace starmaze {

/// The A* loop as it runs at full speed. Instantiate it in a .hot.cpp file, which is compiled for speed.
template <class AnyStrategy, class Successors>
[[gnu::flatten]] [[gnu::noinline]] Progress runSilently(Frontier& frontier, AnyStrategy strategy,
                                                        const Successors& successors, Progress progress,
                                                        std::int64_t budget) {
  Silent silent;
  return runAStar(frontier, strategy, successors, silent, progress, budget);
}

}  // namespace starmaze

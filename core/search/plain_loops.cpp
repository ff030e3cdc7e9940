// The A* loop as it runs at full speed. These copies alone are compiled for speed rather than for size.
#include "search/best_first.hpp"
#include "search/hpa.hpp"
#include "search/jps.hpp"
#include "search/neighbours.hpp"

namespace starmaze {

template <class Successors>
[[gnu::flatten]] [[gnu::noinline]] Progress runPlainAStar(Frontier& frontier, PlainStrategy strategy,
                                                          const Successors& successors, Progress progress,
                                                          std::int64_t budget) {
  Silent silent;
  return runAStar(frontier, strategy, successors, silent, progress, budget);
}

template Progress runPlainAStar(Frontier&, PlainStrategy, const Neighbours&, Progress, std::int64_t);
template Progress runPlainAStar(Frontier&, PlainStrategy, const JumpPoints&, Progress, std::int64_t);
template Progress runPlainAStar(Frontier&, PlainStrategy, const ChunkEntrances&, Progress, std::int64_t);

}  // namespace starmaze

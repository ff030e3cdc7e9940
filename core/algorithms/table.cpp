#include "algorithms/bidirectional/bidirectional.hpp"
#include "algorithms/dstar_lite/dstar_lite.hpp"
#include "algorithms/hpa/hpa.hpp"
#include "algorithms/jps/jps.hpp"
#include "algorithms/rsr/rsr.hpp"
#include "algorithms/theta/theta.hpp"
#include "engine/tree_search.hpp"

namespace starmaze {
namespace {

template <class Kind>
std::unique_ptr<Engine> make(const Task& task) {
  return std::make_unique<Kind>(task);
}

std::unique_ptr<Engine> plain(const Task& task) {
  const Ordering ordering = orderingOf(task);
  if (!ordering.isTree()) return make<GridSearch<Neighbours>>(task);
  return std::make_unique<TreeSearch<Neighbours, GoalCells>>(ordering, task, nodeAt(task.sources.front()));
}

// A switch, so that an Algorithm without a row fails to compile.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
constexpr std::optional<Traits> rowOf(Algorithm algorithm) {
  // The first five and the last two are the plain loop, and differ only in their traits.
  switch (algorithm) {
    case Algorithm::AStar:
      return Traits{.name = "astar", .start = plain, .takesMistakes = true};
    case Algorithm::Dijkstra:
      return Traits{.name = "dijkstra", .start = plain, .ranking = Ranking::G, .takesMistakes = true};
    case Algorithm::BreadthFirst:
      return Traits{.name = "bfs", .start = plain, .ranking = Ranking::Queue};
    case Algorithm::DepthFirst:
      return Traits{.name = "dfs", .start = plain, .ranking = Ranking::Stack, .exact = false};
    case Algorithm::Greedy:
      return Traits{
          .name = "greedy", .start = plain, .ranking = Ranking::H, .exact = false, .takesMistakes = true};
    case Algorithm::JumpPoint:
      return Traits{.name = "jps",
                    .start = make<GridSearch<JumpPoints>>,
                    .successors = SuccessorKind::Jumps,
                    .takesTerrain = false};
    case Algorithm::Bidirectional:
      return Traits{.name = "bidirectional", .start = make<Bidirectional>, .direction = Growth::Both};
    case Algorithm::Rectangles:
      return Traits{.name = "rsr",
                    .start = make<GridSearch<RectangleBorders>>,
                    .successors = SuccessorKind::Rectangles,
                    .takesTerrain = false,
                    .cutsCorners = false,
                    .structure = RectangleBorders::structure};
    case Algorithm::Hierarchical:
      return Traits{.name = "hpa",
                    .start = make<GridSearch<ChunkEntrances>>,
                    .successors = SuccessorKind::Chunks,
                    .exact = false,
                    .prepare = ChunkEntrances::prepare,
                    .structure = ChunkEntrances::structure};
    case Algorithm::DStarLite:
      return Traits{
          .name = "dstar-lite", .start = make<DStarLite>, .direction = Growth::Backward, .replans = true};
    case Algorithm::Theta:
      return Traits{.name = "theta",
                    .start = make<GridSearch<SightLines>>,
                    .successors = SuccessorKind::Sight,
                    .geometry = &kAtAnyAngle,
                    .exact = false,
                    .takesTerrain = false,
                    .cutsCorners = false};
    case Algorithm::IterativeDeepening:
      return Traits{.name = "ids", .start = plain, .ranking = Ranking::Stack, .bound = Bound::Depth};
    case Algorithm::IdaStar:
      return Traits{.name = "idastar", .start = plain, .ranking = Ranking::Stack, .bound = Bound::F};
  }
  return std::nullopt;
}
#pragma GCC diagnostic pop

/// The rows so far, and those that follow them.
template <std::uint8_t... kRows>
constexpr auto tableFrom() {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the first value without a row ends it.
  if constexpr (rowOf(Algorithm{sizeof...(kRows)})) {
    return tableFrom<kRows..., sizeof...(kRows)>();
  } else {
    return std::array{*rowOf(Algorithm{kRows})...};
  }
}

}  // namespace

std::span<const Traits> allTraits() {
  static constexpr auto kTable = tableFrom();
  return kTable;
}

}  // namespace starmaze

#pragma once

#include "engine/node.hpp"

namespace starmaze {

/// A node's place in the open list: lowest key first, then lowest tie, then the latest pushed.
struct Rank {
  /// The key that makes the list a stack: the nodes pushed since the last pop lie on top, the earliest
  /// uppermost. A search uses it for all of its nodes or for none.
  static constexpr Cost kStacked = -1;

  Cost key = 0;
  std::uint32_t tie = 0;
};

/// How far the keys that a search pushes usually lie from the one that it took last. A wrong guess costs
/// time, and changes nothing else.
struct KeySpread {
  Cost below = 0;
  Cost above = 0;
};

}  // namespace starmaze

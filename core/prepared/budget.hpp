#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "maze/maze.hpp"

namespace starmaze::prepared {

/// Roughly how many entries of a table a step of the preparation has read. A slice is cut by this.
using Work = std::int64_t;

/// What a list takes from the heap, with the allocator's own header.
template <class T>
std::int64_t heapBytes(const std::vector<T>& list) {
  constexpr std::int64_t kHeader = 12;
  return list.capacity() == 0 ? 0 : static_cast<std::int64_t>(list.capacity() * sizeof(T)) + kHeader;
}

/// Budgets grow with the cells, but a small maze has those of 64 by 64.
inline std::int64_t budgetedCells(const Maze& maze) { return std::max(maze.width * maze.height, 64 * 64); }

}  // namespace starmaze::prepared

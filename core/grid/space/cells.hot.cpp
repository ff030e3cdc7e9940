#include "grid/space/cells.hpp"

namespace starmaze {

std::vector<Point> cellsOf(std::span<const NodeId> nodes) {
  std::vector<Point> cells(nodes.size());
  std::ranges::transform(nodes, cells.begin(), cellOf);
  return cells;
}

std::vector<NodeId> nodesAt(std::span<const Point> cells) {
  std::vector<NodeId> nodes(cells.size());
  std::ranges::transform(cells, nodes.begin(), nodeAt);
  return nodes;
}

}  // namespace starmaze

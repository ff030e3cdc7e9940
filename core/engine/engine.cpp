#include "engine/engine.hpp"

#include <unordered_set>

namespace starmaze {

std::vector<OpenNode> QueueInspector::open(int limit) const {
  // There is no telling how many entries are stale, so ask for more until there are enough.
  for (std::size_t enough = 256;; enough = std::min(8 * enough, queue().size())) {
    std::vector<OpenList::Entry> entries = queue().entries(enough);
    const bool isWhole = entries.size() == queue().size();
    std::ranges::make_heap(entries, kTakenLater);
    std::vector<OpenNode> listed;
    std::unordered_set<NodeId> seen;
    for (; !entries.empty() && std::ssize(listed) < limit; entries.pop_back()) {
      std::ranges::pop_heap(entries, kTakenLater);
      const NodeId node = entries.back().node;
      const NodeState state = stateOf(node);
      if (state.kind == NodeState::Kind::Open && seen.insert(node).second) listed.push_back({node, state});
    }
    if (isWhole || std::ssize(listed) == limit) return listed;
  }
}

}  // namespace starmaze

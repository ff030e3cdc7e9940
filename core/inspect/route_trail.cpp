#include "inspect/route_trail.hpp"

namespace starmaze {

RouteChange RouteTrail::follow(const Inspector* inspector, const Outline& outline) {
  constexpr std::size_t kAnchorSpacing = 512;
  const std::optional<NodeId> tip = inspector != nullptr ? inspector->tip() : std::nullopt;
  if (!tip) return {};
  const auto slotOf = [&](NodeId node) { return static_cast<std::size_t>(inspector->slotOf(node)); };
  const auto isAnchor = [&](NodeId node) {
    const std::size_t slot = slotOf(node);
    return slot < isAnchor_.size() && isAnchor_[slot];
  };

  std::vector<NodeId> nodes{*tip};
  while (anchors_.empty() || !isAnchor(nodes.back())) {
    const NodeId parent = inspector->stateOf(nodes.back()).parent;
    if (parent == nodes.back()) break;
    nodes.push_back(parent);
  }
  for (; !anchors_.empty() && anchors_.back().node != nodes.back(); anchors_.pop_back()) {
    isAnchor_[slotOf(anchors_.back().node)] = false;
  }

  RouteChange change{anchors_.empty() ? 0 : anchors_.back().corners, {}};
  while (true) {
    std::vector<NodeId> piece{nodes.back()};
    while (nodes.size() > 1 && piece.size() <= kAnchorSpacing) {
      nodes.pop_back();
      piece.push_back(nodes.back());
    }
    piece = outline(std::move(piece));
    change.added.insert(change.added.end(), piece.begin() + (anchors_.empty() ? 0 : 1), piece.end());
    if (nodes.size() == 1) return change;

    const std::size_t slot = slotOf(nodes.back());
    if (slot >= isAnchor_.size()) isAnchor_.resize(slot + 1);
    anchors_.push_back({nodes.back(), change.kept + static_cast<int>(change.added.size())});
    isAnchor_[slot] = true;
  }
}

}  // namespace starmaze

#pragma once

#include <concepts>

#include "engine/node.hpp"

namespace starmaze {

/// What a search moves through. Beside these, `forEachMove(taken, observer, visit)` calls `visit` with each
/// Move from a node. A space that does not keep parents works them out, with `parentOf(node, record)`.
template <class T>
concept Space = requires(const T space, NodeId node) {
  { space.slotOf(node) } -> std::same_as<Slot>;
  { T::kKeepsParents } -> std::convertible_to<bool>;
};

/// A space that keeps parents may do so only for moves of one Arrival, and work out the others. A source has
/// that Arrival too.
template <class T>
concept KeepsSomeParents = requires { T::kKeptArrival; };

/// Where a search is going: which nodes end it, and how far any node seems from them.
template <class T>
concept Destination = requires(const T destination, NodeId node) {
  { destination.isGoal(node) } -> std::same_as<bool>;
  { destination.estimate(node) } -> std::same_as<Cost>;
};

/// The scratch memory that a search of a space needs.
struct Room {
  int slots = 0;
  /// Slots before the first and after the last that can be read, so that a space need not check its bounds.
  int margin = 0;
  /// At four more bytes a slot.
  bool keepsParents = false;
};

}  // namespace starmaze

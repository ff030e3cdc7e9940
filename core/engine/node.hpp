#pragma once

#include <cstdint>

namespace starmaze {

/// Costs are whole numbers, so equal routes tie exactly and the order is the same on every machine.
using Cost = std::int64_t;

/// Above the cost of any path, with room left to add a move or an estimate.
inline constexpr Cost kNoPath = Cost{1} << 58;

/// A state that a search can be in: a cell, a town, a position in a puzzle. Only its space can read it.
enum class NodeId : std::uint32_t {};

/// For a space that numbers its nodes from 0.
constexpr NodeId nodeNumbered(std::int32_t number) { return NodeId{static_cast<std::uint32_t>(number)}; }
constexpr std::int32_t numberOf(NodeId node) { return static_cast<std::int32_t>(node); }

/// Where a search keeps what it knows about a node.
using Slot = std::int32_t;

/// A number below 8 that a space has kept with a node, about the move that reached it.
using Arrival = std::uint8_t;

/// A node just taken from the open list.
struct Taken {
  NodeId id{};
  Slot slot = 0;
  Cost g = 0;
  Arrival arrival = 0;
};

/// A way on from a taken node.
struct Move {
  /// The parent that the move offers.
  NodeId from;
  NodeId to;
  Slot slot;
  Cost cost;
  Arrival arrival = 0;
};

/// Bidirectional search has both sides; D* Lite has only the one that grows from the goals.
enum class Side : std::uint8_t { Forward, Backward };

}  // namespace starmaze

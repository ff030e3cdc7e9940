#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <utility>

#include "inspect/grid_trace.hpp"

/// Embind copies a string with malloc and never checks the result, so short of memory it would write over
/// address 0. This makes a binding that takes or gives one fail to compile: use valuesOf and val::u8string.
template <>
struct emscripten::internal::BindingType<std::string> {};

namespace starmaze {

using emscripten::val;

/// A JavaScript value that stands for a T. wire.cpp gives each its TypeScript type.
template <class T>
struct Js : val {
  Js() = default;
  explicit Js(const val& value) : val(value) {}
};

/// Dies when the memory grows.
template <class T>
Js<T> viewOf(const T* data, std::size_t size) {
  return Js<T>(val(emscripten::typed_memory_view(size, data)));
}

template <class T>
[[gnu::noinline]] Js<T> copyOf(const T* data, std::size_t size) {
  return Js<T>(viewOf(data, size).template call<val>("slice"));
}

/// A copy of a JavaScript array.
template <class T>
std::vector<T> valuesOf(const Js<T>& array) {
  std::vector<T> values(array["length"].template as<std::size_t>());
  viewOf(values.data(), values.size()).template call<void, const val&>("set", array);
  return values;
}

inline std::vector<NodeId> nodesOf(const Js<std::int32_t>& array) {
  const std::vector<std::int32_t> numbers = valuesOf(array);
  std::vector<NodeId> nodes(numbers.size());
  std::ranges::transform(numbers, nodes.begin(), [](std::uint32_t number) { return NodeId{number}; });
  return nodes;
}

inline Js<std::int32_t> copyOf(std::span<const NodeId> nodes) {
  return copyOf(reinterpret_cast<const std::int32_t*>(nodes.data()), nodes.size());
}

/// x and y of each.
inline Js<std::int32_t> copyOf(std::span<const Point> points) {
  return copyOf(reinterpret_cast<const std::int32_t*>(points.data()), 2 * points.size());
}

/// A field of type Js, which Emscripten 3.1.58 can send only by value.
template <auto kMember, class Record>
void addJsField(emscripten::value_object<Record>& object, const char* name) {
  using Field = std::remove_reference_t<decltype(Record().*kMember)>;
  object.field(
      name, +[](const Record& record) { return record.*kMember; },
      +[](Record& /*record*/, Field /*unused*/) {});
}

/// The members of the option `mistakes`.
enum class Mistake : std::uint8_t { GIsDistance, NoReparent, StopOnSight };

/// The members of the option `order`: Direction, as JavaScript spells it.
enum class Compass : std::uint8_t { E, S, W, N, SE, SW, NW, NE };

/// Every option, by its name in web/model/options/schema.ts.
template <class Visit>
void forEachOption(Options& options, Visit visit) {
  visit("algorithm", options.algorithm);
  visit("diagonal", options.diagonal);
  visit("costModel", options.costModel);
  visit("heuristic", options.heuristic);
  visit("weight", options.weight);
  visit("tieBreak", options.tieBreak);
  visit("order", options.order);
  visit("mistakes", options.mistakes);
  visit("nearest", options.nearest);
  visit("size", options.size);
  visit("revisit", options.revisit);
}

/// The 32-bit words of a result. The cost is a double, and x and y of each corner follow the header.
/// A corner that is reached by a portal has ~x.
enum class ResultWord : std::uint8_t {
  Status,
  Expanded,
  Guaranteed,
  Steps,
  Corners,
  CostLow,
  CostHigh,
  Header
};

/// The doubles in a row, which is a node or an event.
enum class Column : std::uint8_t { Kind, Side, Node, From, G, H, F, OldG, Path, Count };

/// The query that JavaScript last sent.
const Query& sentQuery();

/// Returns where the result lies, in words from the start of memory: making a view would take longer than a
/// short search.
int sendResult(const Result& result);

}  // namespace starmaze

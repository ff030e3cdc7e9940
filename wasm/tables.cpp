// The core's names and traits. The build turns them into the module `#core-tables`, so TypeScript knows every
// enum and raw buffer by name, and keeps no list that has to be in the same order.
#include "maze/formats.hpp"
#include "maze/generators.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

/// Clang ends this function's name with "[kValue = Enum::Name]", or with a cast if the value has no name.
template <auto kValue>
constexpr std::string_view spell() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::string_view name = signature.substr(signature.rfind(':') + 1);
  return name.contains(')') ? "" : name;
}

/// The enumerators' names, each followed by "]".
template <class Enum, std::uint8_t... kValues>
constexpr auto spellAll() {
  if constexpr (!spell<Enum{sizeof...(kValues)}>().empty()) {
    return spellAll<Enum, kValues..., sizeof...(kValues)>();
  } else {
    std::array<char, (spell<Enum{kValues}>().size() + ... + 1)> text{};
    char* end = text.data();
    ((end = std::ranges::copy(spell<Enum{kValues}>(), end).out), ...);
    return text;
  }
}

template <class Enum>
constexpr auto kSpelled = spellAll<Enum>();

/// Calls `add(table, key, value)` for each entry.
void describe(const val& add) {
  const auto text = [&](const char* table, const char* key, const char* value) {
    add(val(table), val(key), val(value));
  };
  Options options;
  forEachOption(options, [&]<class Field>(const char* name, Field&) {
    using Enum = std::conditional_t<std::is_same_v<Field, Mistakes>, Mistake, Field>;
    if constexpr (std::is_same_v<Field, NeighbourOrder>) {
      text("options", name, kSpelled<Compass>.data());
    } else if constexpr (std::is_enum_v<Enum> && !std::is_same_v<Enum, Algorithm>) {
      text("options", name, kSpelled<Enum>.data());
    } else {
      text("options", name, "");
    }
  });
  for (const auto& [name, spelled] : {std::pair<const char*, const char*>{"status", kSpelled<Status>.data()},
                                      {"refusal", kSpelled<Refusal>.data()},
                                      {"side", kSpelled<Side>.data()},
                                      {"state", kSpelled<NodeState::Kind>.data()},
                                      {"event", kSpelled<Event::Kind>.data()},
                                      {"mazeKind", kSpelled<MazeKind>.data()},
                                      {"readFault", kSpelled<ReadFault>.data()},
                                      {"ranking", kSpelled<Ranking>.data()},
                                      {"direction", kSpelled<Growth>.data()},
                                      {"bound", kSpelled<Bound>.data()},
                                      {"successors", kSpelled<SuccessorKind>.data()}}) {
    text("enums", name, spelled);
  }
  text("layouts", "result", kSpelled<ResultWord>.data());
  text("layouts", "column", kSpelled<Column>.data());
  text("layouts", "look", kSpelled<Look>.data());
  for (const Traits& traits : allTraits()) {
    for (const auto& [name, value] :
         {std::pair<const char*, int>{"ranking", static_cast<int>(traits.ranking)},
          {"direction", static_cast<int>(traits.direction)},
          {"successors", static_cast<int>(traits.successors)},
          {"bound", static_cast<int>(traits.bound)},
          {"exact", traits.exact},
          {"takesTerrain", traits.takesTerrain},
          {"takesMistakes", traits.takesMistakes},
          {"replans", traits.replans}}) {
      add(val(traits.name), val(name), val(value));
    }
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) { emscripten::function("describe", &describe); }

}  // namespace starmaze

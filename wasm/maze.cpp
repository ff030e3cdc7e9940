// The readers and generators.
#include "maze/formats.hpp"
#include "maze/generators.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

struct Misreading {
  int fault = 0;
  int line = 0;
  double found = 0;
  double expected = 0;
};

struct MazeLists {
  int width = 0;
  Js<std::uint8_t> costs;
  Js<std::int32_t> start, goals;
};

struct NamedScenario : Scenario {
  Js<std::string> mapName;
};

val misreading(const ReadError& error) {
  return val(Misreading{static_cast<int>(error.fault), error.line, static_cast<double>(error.found),
                        static_cast<double>(error.expected)});
}

std::string_view textOf(const std::vector<std::uint8_t>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Js<Maze> readMazeText(const Js<std::uint8_t>& utf8, bool plain) {
  const std::vector<std::uint8_t> bytes = valuesOf(utf8);
  const std::string_view text = textOf(bytes);
  const auto [maze, error] = plain ? readPlainMaze(text) : readMovingAiMap(text);
  if (error) return Js<Maze>(misreading(*error));
  const Point start = maze.start.value_or(Point{});
  return Js<Maze>(val(MazeLists{maze.width, copyOf(maze.costs.data(), maze.costs.size()),
                                copyOf(std::span(&start, maze.start ? 1 : 0)), copyOf(maze.goals)}));
}

Js<Scenario> readScenarioText(const Js<std::uint8_t>& utf8) {
  const std::vector<std::uint8_t> bytes = valuesOf(utf8);
  const auto [scenarios, error] = readScenarios(textOf(bytes));
  if (error) return Js<Scenario>(misreading(*error));
  const val list = val::array();
  for (const Scenario& one : scenarios)
    list.call<void>("push", NamedScenario{one, Js<std::string>(val::u8string(std::string(one.map).c_str()))});
  return Js<Scenario>(list);
}

/// Fills `costs` and returns the goal. The recipe is one that generateMaze takes.
Point generateInto(const Js<std::uint8_t>& costs, int kind, int width, int height, std::uint32_t seed,
                   double density) {
  const std::optional<Maze> maze = generateMaze({static_cast<MazeKind>(kind), width, height, seed, density});
  costs.call<void>("set", viewOf(maze->costs.data(), maze->costs.size()));
  return maze->goals.front();
}

}  // namespace

EMSCRIPTEN_BINDINGS(maze) {
  using emscripten::value_object;
  emscripten::register_type<Js<Maze>>("MazeLists | Misreading");
  emscripten::register_type<Js<Scenario>>("Scenario[] | Misreading");
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  value_object<Misreading>("Misreading")
      .field("fault", &Misreading::fault)
      .field("line", &Misreading::line)
      .field("found", &Misreading::found)
      .field("expected", &Misreading::expected);
  value_object<MazeLists> maze("MazeLists");
  maze.field("width", &MazeLists::width);
  addJsField<&MazeLists::costs>(maze, "costs");
  addJsField<&MazeLists::start>(maze, "start");
  addJsField<&MazeLists::goals>(maze, "goals");
  value_object<NamedScenario> scenario("Scenario");
  addJsField<&NamedScenario::mapName>(scenario, "map");
  scenario.field("line", &Scenario::line)
      .field("bucket", &Scenario::bucket)
      .field("width", &Scenario::width)
      .field("height", &Scenario::height)
      .field("start", &Scenario::start)
      .field("goal", &Scenario::goal)
      .field("length", &Scenario::length)
      .field("tolerance", &Scenario::tolerance);
  emscripten::function("readMaze", &readMazeText);
  emscripten::function("readScenarios", &readScenarioText);
  emscripten::function("generateInto", &generateInto);
}

}  // namespace starmaze

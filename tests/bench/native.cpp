// The native build's side of the benchmark. It takes Warthog's flags and prints the two of Warthog's
// columns that the benchmark reads, so that one driver runs both.
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

#include "maze/formats.hpp"
#include "search/pathfinder.hpp"

namespace {

std::string contentsOf(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

}  // namespace

int main(int count, char** arguments) {
  using namespace starmaze;
  std::map<std::string, std::string> flags;
  for (int at = 1; at + 1 < count; at += 2) flags[arguments[at]] = arguments[at + 1];

  const std::string scenarioText = contentsOf(flags["--scen"]);
  const auto scenarios = readScenarios(scenarioText);
  const auto map = readMovingAiMap(contentsOf(flags["--map"]));
  if (scenarios.error || map.error) {
    std::cerr << "Usage: starmaze_bench --alg astar|jps --map FILE.map --scen FILE.scen\n";
    return 2;
  }

  Pathfinder finder(Grid(map.value.width, map.value.height, map.value.costs));
  Options options;
  options.algorithm = flags["--alg"] == "jps" ? Algorithm::JumpPoint : Algorithm::AStar;
  options.diagonal = Diagonal::NoCorners;
  std::cout << "nanos\tpcost\n" << std::setprecision(12);
  for (const Scenario& scenario : scenarios.value) {
    const auto began = std::chrono::steady_clock::now();
    if (finder.solve({scenario.start, {scenario.goal}, options}) != Refusal::None) return 2;
    const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
    std::cout << took.count() << '\t' << finder.result().cost << '\n';
  }
}

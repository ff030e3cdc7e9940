#include <limits>
#include <utility>

#include "maze/formats.hpp"
#include "maze/formats/lines.hpp"

namespace starmaze {
namespace {

/// Sets the length, and the tolerance that its digits imply.
bool readLength(std::string_view word, Scenario& scenario) {
  const std::size_t point = word.find('.');
  const std::string_view wholeDigits(word.data(), point == std::string_view::npos ? word.size() : point);
  const auto whole = wholeNumber(wholeDigits);
  if (!whole) return false;
  scenario.length = static_cast<double>(*whole);
  double unit = 1;
  for (std::size_t i = wholeDigits.size() + 1; i < word.size(); ++i) {
    if (word[i] < '0' || word[i] > '9') return false;
    unit /= 10;
    scenario.length += unit * (word[i] - '0');
  }
  // Fewer than two decimals are six significant digits without their zeros: 7 is 7.00000, not 7.41421.
  if (unit > 0.05) {
    unit = 1e-6;
    for (std::int64_t rest = *whole; rest > 0; rest /= 10) unit *= 10;
  }
  // Rounding accounts for half a unit. The rest is for the published solvers' own arithmetic.
  scenario.tolerance = unit * 0.51 + scenario.length * 1e-9;
  if (scenario.length == 0 && scenario.start != scenario.goal) {
    scenario.length = std::numeric_limits<double>::infinity();
  }
  return true;
}

bool readNumber(std::string_view word, std::int32_t& number) {
  const std::int64_t value = wholeNumber(word).value_or(-1);
  number = static_cast<std::int32_t>(value);
  return value >= 0 && value <= std::numeric_limits<std::int32_t>::max();
}

/// Reads from both ends, since the map's name in the middle may hold spaces.
bool readScenario(std::string_view line, bool hasSize, Scenario& scenario) {
  if (!readNumber(takeFirstWord(line), scenario.bucket)) return false;
  const std::string_view length = takeLastWord(line);
  for (std::int32_t* field : {&scenario.goal.y, &scenario.goal.x, &scenario.start.y, &scenario.start.x}) {
    if (!readNumber(takeLastWord(line), *field)) return false;
  }
  std::string_view name = line;
  const bool sized =
      readNumber(takeLastWord(name), scenario.height) && readNumber(takeLastWord(name), scenario.width);
  if (!sized) scenario.width = scenario.height = 0;
  scenario.map = sized ? name : line;
  return (sized || !hasSize) && !scenario.map.empty() && readLength(length, scenario);
}

}  // namespace

Read<std::vector<Scenario>> readScenarios(std::string_view text) {
  Lines lines(text);
  std::string_view line = lines.next();
  std::string_view header = line;
  const bool hasVersion = isKeyword(takeFirstWord(header), "version") && (header == "1" || header == "1.0");
  if (hasVersion) line = lines.next();
  std::vector<Scenario> scenarios;
  do {
    Scenario& scenario = scenarios.emplace_back();
    scenario.line = lines.number();
    if (!readScenario(line, hasVersion, scenario)) {
      return {.error = ReadError{.fault = ReadFault::kBadScenario, .line = lines.number()}};
    }
    line = lines.next();
  } while (!line.empty());
  return {.value = std::move(scenarios)};
}

}  // namespace starmaze

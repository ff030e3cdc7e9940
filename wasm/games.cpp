// What only the library offers. But for smoothing, a call's rules and points are the query that was sent
// last.
#include "games/connected.hpp"
#include "games/field.hpp"
#include "games/smooth.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

std::vector<Point> sentPoints(const Query& query) {
  std::vector<Point> points{query.start};
  points.insert(points.end(), query.goals.begin(), query.goals.end());
  return points;
}

/// Straight into JavaScript's arrays: wasm memory never shrinks, so it holds no copy of them.
/// Calls `addPortal` with a cell's index and the x and y that it leads to. Returns whether the field is
/// complete.
bool fillField(Pathfinder& finder, const Js<double>& costs, const Js<std::uint8_t>& directions,
               const val& addPortal) {
  bool isComplete = true;
  const Query& query = sentQuery();
  std::size_t filled = 0;
  fieldInStrips(finder, sentPoints(query), rulesOf(query), [&](const Field& strip) {
    const std::size_t count = strip.costs.size();
    costs.call<void>("set", val(viewOf(strip.costs.data(), count)), filled);
    directions.call<void>("set", val(viewOf(strip.directions.data(), count)), filled);
    for (const auto& [from, to] : strip.portals) addPortal(finder.grid().indexOf(from), to.x, to.y);
    filled += count;
    isComplete = strip.isComplete;
  });
  return isComplete;
}

/// x, y and the cost of each; or one number, if the range is not complete.
Js<double> reachableRows(Pathfinder& finder, double budget) {
  const Query& query = sentQuery();
  bool isComplete = true;
  const std::vector<Reached> cells = reachable(finder, query.start, budget, rulesOf(query), &isComplete);
  if (!isComplete) return copyOf(&budget, 1);
  std::vector<double> rows(3 * cells.size());
  double* row = rows.data();
  for (const auto& [at, cost] : cells) {
    *row++ = at.x;
    *row++ = at.y;
    *row++ = cost;
  }
  return copyOf(rows.data(), rows.size());
}

bool seesSent(Pathfinder& finder) {
  const Query& query = sentQuery();
  return canSee(finder, query.start, query.goals.front(), query.options.size);
}

/// A path goes in and comes out as x and y of each point: as a query, it would take longer than to smooth it.
std::vector<Point> pathBox;

Js<std::int32_t> openPathBox(std::size_t count) {
  pathBox.resize(count);
  return viewOf(reinterpret_cast<const std::int32_t*>(pathBox.data()), 2 * count);
}

/// How many waypoints have replaced the first `count` points, or -1 if the path enters a wall.
int smoothPathBox(Pathfinder& finder, int count, int size) {
  const auto waypoints = smooth(finder, {pathBox.begin(), pathBox.begin() + count}, size);
  if (!waypoints) return -1;
  if (waypoints->size() > pathBox.size()) pathBox.resize(waypoints->size());
  std::ranges::copy(*waypoints, pathBox.begin());
  return static_cast<int>(waypoints->size());
}

}  // namespace

/// A plain export, since a call through embind takes longer than the answer.
extern "C" EMSCRIPTEN_KEEPALIVE int connectsSent(Pathfinder* finder) {
  if (finder == nullptr) return 0;
  const Query& query = sentQuery();
  return static_cast<int>(connected(*finder, query.start, query.goals.front(), rulesOf(query)));
}

EMSCRIPTEN_BINDINGS(games) {
  emscripten::function("fillField", &fillField);
  emscripten::function("reachable", &reachableRows);
  emscripten::function("canSee", &seesSent);
  emscripten::function("openPathBox", &openPathBox);
  emscripten::function("smooth", &smoothPathBox);
}

}  // namespace starmaze

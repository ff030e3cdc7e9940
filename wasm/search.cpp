// Queries and results, which cross in raw buffers: a short search takes less time than one named field.
#include <emscripten/em_macros.h>
#include <malloc.h>

#include "grid/path.hpp"
#include "grid/unit_map.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

/// Each option in turn, a list after its length; then x and y of the start, and of each goal.
std::vector<double> inbox;

Js<double> openInbox(std::size_t size) {
  inbox.resize(size);
  return viewOf(inbox.data(), size);
}

/// A game's rules stay in it until they are sent again.
Query lastQuery;

/// turnCost, maxCost, maxExpanded and the number of prices; then the value and the price of each; then x and
/// y of each blocked cell.
void sendGameRules(const Js<double>& sent) {
  const std::vector<double> numbers = valuesOf(sent);
  const double* next = numbers.data();
  lastQuery.turnCost = *next++;
  lastQuery.maxCost = *next++;
  const double maxExpanded = *next++;
  lastQuery.maxExpanded = std::isinf(maxExpanded) ? kUnlimited : static_cast<std::int64_t>(maxExpanded);
  lastQuery.prices.resize(static_cast<std::size_t>(*next++));
  for (Price& each : lastQuery.prices) each = {static_cast<std::uint8_t>(*next++), *next++};
  lastQuery.blocked.resize((numbers.data() + numbers.size() - next) / 2);
  for (Point& each : lastQuery.blocked) each = {static_cast<int>(*next++), static_cast<int>(*next++)};
}

template <class Field>
[[gnu::always_inline]] void readField(const double*& next, Field& field) {
  field = static_cast<Field>(static_cast<std::conditional_t<std::is_enum_v<Field>, int, Field>>(*next++));
}

void readField(const double*& next, Mistakes& mistakes) {
  mistakes = {};
  for (int left = static_cast<int>(*next++); left > 0; --left) {
    Mistake mistake{};
    readField(next, mistake);
    mistakes.gIsDistance |= mistake == Mistake::GIsDistance;
    mistakes.noReparent |= mistake == Mistake::NoReparent;
    mistakes.stopOnSight |= mistake == Mistake::StopOnSight;
  }
}

void readField(const double*& next, NeighbourOrder& order) {
  std::array<Direction, kDirections> named{};
  const auto first = std::span(named).first(static_cast<std::size_t>(*next++));
  for (Direction& direction : first) readField(next, direction);
  order = first.empty() ? NeighbourOrder() : NeighbourOrder(first);
}

Pathfinder* newFinder(int width, int height, const Js<std::uint8_t>& costs) {
  return new Pathfinder(Grid(width, height, valuesOf(costs)));
}

void setCost(Pathfinder& finder, int x, int y, int cost) {
  finder.setCost({x, y}, static_cast<std::uint8_t>(cost));
}
/// NaN undoes it.
void setMove(Pathfinder& finder, int fromX, int fromY, int toX, int toY, double cost) {
  finder.setMove({fromX, fromY}, {toX, toY}, std::isnan(cost) ? std::nullopt : std::optional(cost));
}

bool hasSetMoves(Pathfinder& finder) { return !finder.map().moves().isEmpty(); }

int gameRefusal(Pathfinder& finder) { return static_cast<int>(gameRefusalOf(sentQuery(), finder.map())); }

bool advanceSentLandmarks(Pathfinder& finder, int budget) {
  const Query& query = sentQuery();
  const auto map = mapForUnit(finder.map(), query.options.size);
  return advanceLandmarks({*map, finder.scratch(), query.options, {}, query.goals}, budget);
}

bool isEven(Pathfinder& finder, int size) { return mapForUnit(finder.map(), size)->grid().isEven(); }
Js<std::uint8_t> unitCosts(Pathfinder& finder, int size) {
  const std::shared_ptr<const Map> map = mapForUnit(finder.map(), size);
  return copyOf(map->grid().row(0).data(), map->grid().cellCount());
}
std::uintptr_t addressOf(Pathfinder& finder) { return reinterpret_cast<std::uintptr_t>(&finder); }

int sentRefusal(bool evenTerrain) { return static_cast<int>(refusalOf(sentQuery().options, evenTerrain)); }
Js<void> memory() { return Js<void>(viewOf(inbox.data(), 0)["buffer"]); }
/// An exception is freed only where C++ catches it, so JavaScript throws back those that reach it.
void discardException(const val& rethrow) {
  try {
    rethrow();
  } catch (const std::bad_alloc&) {
    return;
  }
}
double bytesInUse() { return static_cast<double>(mallinfo().uordblks); }

}  // namespace

const Query& sentQuery() {
  Query& query = lastQuery;
  const double* next = inbox.data();
  forEachOption(query.options, [&](const char* /*name*/, auto& field) { readField(next, field); });
  query.goals.clear();
  for (const double* const start = next; next < inbox.data() + inbox.size(); next += 2) {
    const Point at{static_cast<int>(next[0]), static_cast<int>(next[1])};
    if (next == start) {
      query.start = at;
    } else {
      query.goals.push_back(at);
    }
  }
  return query;
}

int sendResult(const Result& result) {
  static std::vector<std::int32_t> words;
  const std::vector<Point>& corners = result.waypoints;
  const std::size_t size = std::to_underlying(ResultWord::Header) + 2 * corners.size();
  if (words.size() < size) words.resize(size);
  const auto word = [&](ResultWord name) { return words.data() + std::to_underlying(name); };
  *word(ResultWord::Status) = static_cast<int>(result.status);
  *word(ResultWord::Expanded) = static_cast<int>(result.expanded);
  *word(ResultWord::Guaranteed) = static_cast<int>(result.guaranteed);
  *word(ResultWord::Steps) = countSteps(corners);
  *word(ResultWord::Corners) = static_cast<int>(corners.size());
  std::memcpy(word(ResultWord::CostLow), &result.cost, sizeof result.cost);
  std::memcpy(word(ResultWord::Header), corners.data(), corners.size() * sizeof(Point));
  for (const int jump : result.jumps) word(ResultWord::Header)[2 * jump] = ~corners[jump].x;
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(words.data()) / sizeof(std::int32_t));
}

/// 0 if the query is refused. A plain export, since a call through embind takes as long as a short search.
extern "C" EMSCRIPTEN_KEEPALIVE int solveSent(Pathfinder* finder) {
  return finder != nullptr && finder->solve(sentQuery()) == Refusal::None ? sendResult(finder->result()) : 0;
}

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("openInbox", &openInbox);
  emscripten::function("sendGameRules", &sendGameRules);
  emscripten::function("refusal", &sentRefusal);
  emscripten::function("memory", &memory);
  emscripten::function("discardException", &discardException);
  emscripten::function("bytesInUse", &bytesInUse);
  emscripten::class_<Pathfinder>("Finder")
      .constructor(&newFinder)
      .function("setCost", &setCost)
      .function("setMove", &setMove)
      .function("hasSetMoves", &hasSetMoves)
      .function("gameRefusal", &gameRefusal)
      .function("isEven", &isEven)
      .function("unitCosts", &unitCosts)
      .function("advanceLandmarks", &advanceSentLandmarks)
      .function("address", &addressOf);
}

}  // namespace starmaze

// The search API as web/lib/pathfinder.ts calls it. Enums travel as their numbers, and lists as flat
// arrays that JavaScript copies before the next call.
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <malloc.h>

#include "search/cost_field.hpp"
#include "search/path.hpp"
#include "search/replanner.hpp"
#include "search/trace.hpp"

namespace {

using emscripten::val;
using namespace starmaze;

template <class T>
val viewOf(const T* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data));
}

/// A query is written here as: algorithm, diagonal, cost model, heuristic, weight, tie-break, mistakes
/// (a bit each), nearest, start x and y, then each goal's x and y.
std::vector<double> inbox;
constexpr std::size_t kOptionCount = 8;

std::vector<double> outbox;

val openInbox(std::size_t size) {
  inbox.resize(size);
  return viewOf(inbox.data(), size);
}

Options readOptions() {
  const auto number = [](std::size_t index) { return static_cast<std::uint8_t>(inbox[index]); };
  const unsigned mistakes = number(6);
  return {static_cast<Algorithm>(number(0)),
          static_cast<Diagonal>(number(1)),
          static_cast<CostModel>(number(2)),
          static_cast<Heuristic>(number(3)),
          inbox[4],
          static_cast<TieBreak>(number(5)),
          {(mistakes & 1U) != 0, (mistakes & 2U) != 0, (mistakes & 4U) != 0},
          number(7) != 0};
}

const Query& readQuery() {
  const auto point = [](std::size_t at) {
    return Point{static_cast<int>(inbox[at]), static_cast<int>(inbox[at + 1])};
  };
  static Query query;
  query.start = point(kOptionCount);
  query.options = readOptions();
  query.goals.clear();
  for (std::size_t at = kOptionCount + 2; at < inbox.size(); at += 2) query.goals.push_back(point(at));
  return query;
}

[[gnu::noinline]] void write(std::initializer_list<double> numbers) {
  for (const double number : numbers) outbox.push_back(number);
}

void write(Point at) { write({static_cast<double>(at.x), static_cast<double>(at.y)}); }

void write(const std::vector<Point>& points) {
  write({static_cast<double>(points.size())});
  for (const Point at : points) write(at);
}

template <class Fill>
val reply(Fill fill) {
  outbox.clear();
  fill();
  return viewOf(outbox.data(), outbox.size());
}

/// Returns where the result lies, in words from the start of memory: making a view would take longer than
/// a short search. It holds the status, expanded, guaranteed, the number of moves and of waypoints, the cost
/// as a double, then each waypoint's x and y.
int reply(const Result& result) {
  static std::vector<std::int32_t> words;
  constexpr std::size_t kHeader = 7;
  const std::vector<Point>& corners = result.waypoints;
  if (words.size() < kHeader + 2 * corners.size()) words.resize(kHeader + 2 * corners.size());
  words[0] = static_cast<int>(result.status);
  words[1] = static_cast<int>(result.expanded);
  words[2] = static_cast<int>(result.guaranteed);
  words[3] = countSteps(corners);
  words[4] = static_cast<int>(corners.size());
  std::memcpy(&words[5], &result.cost, sizeof result.cost);
  std::memcpy(words.data() + kHeader, corners.data(), corners.size() * sizeof(Point));
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(words.data()) / sizeof(std::int32_t));
}

std::vector<std::uint8_t> copyOf(const val& costs) {
  std::vector<std::uint8_t> copy(costs["length"].as<std::size_t>());
  viewOf(copy.data(), copy.size()).call<void>("set", costs);
  return copy;
}

/// A Pathfinder with the ways of watching it.
class Finder {
 public:
  Finder(int width, int height, const val& costs) : finder_(Grid(width, height, copyOf(costs))) {}

  void setCost(int x, int y, int cost) { finder_.setCost({x, y}, static_cast<std::uint8_t>(cost)); }
  [[nodiscard]] int refusal() const {
    return static_cast<int>(refusalOf(readOptions(), finder_.grid().isEven()));
  }

  /// 0 if the query is refused.
  int solve() { return finder_.solve(readQuery()) == Refusal::None ? result() : 0; }
  [[nodiscard]] int result() const { return reply(finder_.result()); }
  std::shared_ptr<Replanner> replanner() { return Replanner::create(finder_, readQuery()); }

  /// False if the query is refused.
  bool startTrace() {
    const Query& query = readQuery();
    options_ = query.options;
    return trace_.start(query) == Refusal::None;
  }
  void seek(int step, int neighbours) { trace_.seek(step, neighbours); }

  [[nodiscard]] val progress() const {
    const Doubts doubts = doubtsAbout(options_, finder_.grid());
    return reply([&] {
      for (const int number : std::initializer_list<int>{
               static_cast<int>(finder_.expanded()), finder_.done(), trace_.openCount(),
               trace_.isSeekingNearest(), static_cast<int>(heuristicOf(options_)), doubts.algorithm,
               doubts.diagonal, doubts.terrain, doubts.heuristic, doubts.weight, doubts.mistakes}) {
        write({static_cast<double>(number)});
      }
    });
  }

  [[nodiscard]] val cell(int x, int y) const {
    return reply([&] { writeRow(trace_.cell({x, y})); });
  }

  [[nodiscard]] val cells(int left, int top, int right, int bottom) const {
    return reply([&] {
      Area{left, top, right, bottom}.forEach([&](Point at) {
        const Sighting seen = trace_.cell(at);
        if (seen.state.kind != CellState::Kind::Unseen) writeRow(seen);
      });
    });
  }

  [[nodiscard]] val open(int limit) const {
    return reply([&] {
      for (const Sighting& seen : trace_.open(limit)) writeRow(seen);
    });
  }

  val closed(int limit) {
    const Recorder& recent = trace_.recent();
    return reply([&] {
      for (int ago = 0; ago < std::min(limit, recent.rememberedCount()); ++ago)
        writeRow(recent.takenAgo(ago));
    });
  }

  val events() {
    return reply([&] {
      for (const Event& event : trace_.recent().events()) writeRow(event);
    });
  }

  val view(int left, int top, int right, int bottom, int stride) {
    looks_ = trace_.view({left, top, right, bottom}, stride);
    return viewOf(looks_.data(), looks_.size());
  }

  /// Four counted lists of points: each side's route, the abstract path, and the meeting.
  [[nodiscard]] val routes() const {
    const Routes routes = trace_.routes();
    return reply([&] {
      for (const std::vector<Point>& corners : routes.soFar) write(corners);
      write(routes.abstract);
      write(routes.meeting ? std::vector{*routes.meeting} : std::vector<Point>{});
    });
  }

  /// The chunk side, then two counted lists of points: entrances, and rectangles' corners in pairs.
  [[nodiscard]] val structure(int left, int top, int right, int bottom) const {
    const Area area{left, top, right, bottom};
    std::vector<Point> corners;
    for (const Area& each : trace_.rectangles(area)) {
      corners.push_back({each.left, each.top});
      corners.push_back({each.right, each.bottom});
    }
    return reply([&] {
      write({static_cast<double>(trace_.chunkSide())});
      write(trace_.entrances(area));
      write(corners);
    });
  }

  void startField() {
    const Query& query = readQuery();
    options_ = query.options;
    field_ = std::make_unique<CostField>(finder_, query);
  }
  bool advanceField(int budget) { return field_->advance(budget); }

  /// The estimate and the true cost of each sample.
  [[nodiscard]] val sampleField(int left, int top, int right, int bottom, int stride) const {
    const auto sample = [&](Point at) { write({shown(field_->estimate(at)), shown(field_->remaining(at))}); };
    return reply([&] { Area{left, top, right, bottom}.forEach(sample, stride); });
  }

 private:
  [[nodiscard]] double shown(Cost cost) const {
    return cost >= kNoPath ? std::numeric_limits<double>::infinity()
                           : lengthsOf(options_.costModel).shown(cost);
  }

  /// Cells and events share one layout: kind, side, x, y, the parent's x and y, g, h, the old g.
  void writeRow(int kind, Side side, Point at, Point from, Cost g, Cost oldG) const {
    write({static_cast<double>(kind), static_cast<double>(side)});
    write(at);
    write(from);
    write({shown(g), shown(trace_.estimate(at, side)), shown(oldG)});
  }
  void writeRow(const Sighting& seen) const {
    writeRow(static_cast<int>(seen.state.kind), seen.side, seen.at, seen.state.parent, seen.state.g, kNoPath);
  }
  void writeRow(const Event& event) const {
    writeRow(static_cast<int>(event.kind), event.side, event.at, event.from, event.g, event.oldG);
  }

  Pathfinder finder_;
  Trace trace_{finder_};
  std::unique_ptr<CostField> field_;
  Options options_;
  std::vector<std::uint8_t> looks_;
};

int refusal(bool evenTerrain) { return static_cast<int>(refusalOf(readOptions(), evenTerrain)); }
val memory() { return viewOf(inbox.data(), 0)["buffer"]; }
double bytesInUse() { return static_cast<double>(mallinfo().uordblks); }

void moveTo(Replanner& replanner, int x, int y) { replanner.moveTo({x, y}); }
bool advance(Replanner& replanner, int budget) { return replanner.advance(budget); }
int solve(Replanner& replanner) { return reply(replanner.solve()); }
val repaired(Replanner& replanner) {
  return viewOf(replanner.repaired().data(), replanner.repaired().size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("openInbox", &openInbox);
  emscripten::function("refusal", &refusal);
  emscripten::function("memory", &memory);
  emscripten::function("bytesInUse", &bytesInUse);
  emscripten::class_<Replanner>("Replanner")
      .smart_ptr<std::shared_ptr<Replanner>>("ReplannerPointer")
      .function("moveTo", &moveTo)
      .function("advance", &advance)
      .function("solve", &solve)
      .function("repaired", &repaired);
  emscripten::class_<Finder>("Finder")
      .constructor<int, int, const val&>()
      .function("setCost", &Finder::setCost)
      .function("refusal", &Finder::refusal)
      .function("solve", &Finder::solve)
      .function("result", &Finder::result)
      .function("replanner", &Finder::replanner)
      .function("startTrace", &Finder::startTrace)
      .function("seek", &Finder::seek)
      .function("progress", &Finder::progress)
      .function("cell", &Finder::cell)
      .function("cells", &Finder::cells)
      .function("open", &Finder::open)
      .function("closed", &Finder::closed)
      .function("events", &Finder::events)
      .function("view", &Finder::view)
      .function("routes", &Finder::routes)
      .function("structure", &Finder::structure)
      .function("startField", &Finder::startField)
      .function("advanceField", &Finder::advanceField)
      .function("sampleField", &Finder::sampleField);
}

// Traces and cost fields. Each is made from the query that was sent last.
#include "inspect/cost_field.hpp"
#include "search/pathfinder.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

struct Moment {
  int step = 0;
  /// The expansions that it took to get here from the moment before.
  int work = 0;
  int openCount = 0;
  bool done = false;
  bool seekingNearest = false;
};

/// Each route is a RouteChange: the points added, and last the count kept.
struct RouteLists {
  Js<std::int32_t> forward, backward, abstract, meeting;
};

struct StructureLists {
  /// Two corners for each rectangle.
  Js<std::int32_t> rectangles, entrances;
  int chunkSide = 0;
};

double shown(Cost cost, const Options& options) {
  return cost >= kNoPath ? std::numeric_limits<double>::infinity() : lengthsOf(options.costModel).shown(cost);
}

/// Cells or events, as rows of Columns. They last until the next are made.
class Rows {
 public:
  explicit Rows(const Trace& trace) : trace_(&trace) { numbers_.clear(); }

  void add(const Sighting& seen) {
    add(static_cast<int>(seen.state.kind), seen.side, seen.at, seen.state.parent, seen.state.g, kNoPath);
  }
  void add(const Event& event) {
    add(static_cast<int>(event.kind), event.side, event.at, event.from, event.g, event.oldG);
  }
  [[nodiscard]] static Js<double> send() { return viewOf(numbers_.data(), numbers_.size()); }

 private:
  void add(int kind, Side side, Point at, Point from, Cost g, Cost oldG) {
    const Options& options = trace_->options();
    const bool countsG = traitsOf(options.algorithm).ranking != Ranking::H || g >= kNoPath;
    const double h = shown(trace_->estimate(at, side), options);
    numbers_.resize(numbers_.size() + std::to_underlying(Column::Count));
    double* const row = &numbers_[numbers_.size() - std::to_underlying(Column::Count)];
    row[std::to_underlying(Column::Kind)] = kind;
    row[std::to_underlying(Column::Side)] = std::to_underlying(side);
    row[std::to_underlying(Column::X)] = at.x;
    row[std::to_underlying(Column::Y)] = at.y;
    row[std::to_underlying(Column::FromX)] = from.x;
    row[std::to_underlying(Column::FromY)] = from.y;
    row[std::to_underlying(Column::G)] = shown(g, options);
    row[std::to_underlying(Column::H)] = h;
    row[std::to_underlying(Column::F)] = (countsG ? shown(g, options) : 0) + options.weight * h;
    row[std::to_underlying(Column::OldG)] = shown(oldG, options);
  }

  const Trace* trace_;
  static inline std::vector<double> numbers_;
};

Trace* newTrace(Pathfinder& finder) { return new Trace(finder.map(), finder.scratch(), sentQuery()); }

Moment seek(Trace& trace, int step, int neighbours) {
  const auto work = static_cast<int>(trace.seek(step, neighbours));
  const Search& search = trace.search();
  return {static_cast<int>(search.expanded()), work, trace.openCount(), search.done(),
          search.isSeekingNearest()};
}

int tracedResult(Trace& trace) { return sendResult(trace.search().result()); }
int tracedHeuristic(Trace& trace) { return static_cast<int>(heuristicOf(trace.options())); }

Js<double> cellRow(Trace& trace, int x, int y) {
  Rows(trace).add(trace.cell({x, y}));
  return Rows::send();
}

Js<double> cellRows(Trace& trace, Area area) {
  Rows rows(trace);
  area.forEach([&](Point at) {
    const Sighting seen = trace.cell(at);
    if (seen.state.kind != CellState::Kind::Unseen) rows.add(seen);
  });
  return Rows::send();
}

Js<std::int32_t> takenAt(Trace& trace, Area area) {
  std::vector<std::int32_t> steps;
  area.forEach([&](Point at) { steps.push_back(trace.takenAt(at)); });
  return copyOf(steps.data(), steps.size());
}

Js<double> openRows(Trace& trace, int limit) {
  Rows rows(trace);
  for (const Sighting& seen : trace.open(limit)) rows.add(seen);
  return Rows::send();
}

Js<double> closedRows(Trace& trace, int limit) {
  const Recorder& recent = trace.recent();
  Rows rows(trace);
  for (int ago = 0; ago < std::min(limit, recent.rememberedCount()); ++ago) rows.add(recent.takenAgo(ago));
  return Rows::send();
}

Js<double> eventRows(Trace& trace) {
  Rows rows(trace);
  for (const Event& event : trace.recent().events()) rows.add(event);
  return Rows::send();
}

Js<std::uint8_t> viewLooks(Trace& trace, Area area, int stride) {
  const std::vector<std::uint8_t> looks = trace.view(area, stride);
  return copyOf(looks.data(), looks.size());
}

Js<std::int32_t> sendChange(RouteChange change) {
  change.added.push_back({change.kept, 0});
  return copyOf(change.added);
}

RouteLists routeLists(Trace& trace) {
  const Point meeting = trace.meeting().value_or(Point{});
  return {sendChange(trace.route(Side::Forward)), sendChange(trace.route(Side::Backward)),
          sendChange(trace.abstractRoute()), copyOf(std::span(&meeting, trace.meeting() ? 1 : 0))};
}

StructureLists structureLists(Trace& trace, Area area) {
  const auto [rectangles, chunkSide, entrances] = trace.structure(area);
  return {copyOf(reinterpret_cast<const std::int32_t*>(rectangles.data()), 4 * rectangles.size()),
          copyOf(entrances), chunkSide};
}

/// A cost field in the units that users see.
class ShownField {
 public:
  explicit ShownField(Pathfinder& finder)
      : options_(sentQuery().options), field_(finder.map(), finder.scratch(), sentQuery()) {}

  bool advance(int budget) { return field_.advance(budget); }
  /// The weighted estimate of every `stride`th cell, or else its true cost.
  [[nodiscard]] Js<double> sample(Area area, int stride, bool estimates) const {
    std::vector<double> costs;
    const auto add = [&](Point at) {
      costs.push_back(estimates ? options_.weight * shown(field_.estimate(at), options_)
                                : shown(field_.remaining(at), options_));
    };
    area.forEach(add, stride);
    return copyOf(costs.data(), costs.size());
  }
  [[nodiscard]] Js<std::uint8_t> directions(Area area, int stride) const {
    std::vector<std::uint8_t> moves;
    area.forEach([&](Point at) { moves.push_back(field_.direction(at)); }, stride);
    return copyOf(moves.data(), moves.size());
  }

 private:
  Options options_;
  CostField field_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(inspect) {
  using emscripten::value_object;
  value_object<Area>("Edges")
      .field("left", &Area::left)
      .field("top", &Area::top)
      .field("right", &Area::right)
      .field("bottom", &Area::bottom);
  value_object<Moment>("Moment")
      .field("step", &Moment::step)
      .field("work", &Moment::work)
      .field("openCount", &Moment::openCount)
      .field("done", &Moment::done)
      .field("seekingNearest", &Moment::seekingNearest);
  value_object<Doubts>("Doubts")
      .field("algorithm", &Doubts::algorithm)
      .field("diagonal", &Doubts::diagonal)
      .field("terrain", &Doubts::terrain)
      .field("heuristic", &Doubts::heuristic)
      .field("weight", &Doubts::weight)
      .field("mistakes", &Doubts::mistakes);
  value_object<RouteLists> routes("RouteLists");
  addJsField<&RouteLists::forward>(routes, "forward");
  addJsField<&RouteLists::backward>(routes, "backward");
  addJsField<&RouteLists::abstract>(routes, "abstract");
  addJsField<&RouteLists::meeting>(routes, "meeting");
  value_object<StructureLists> structure("StructureLists");
  structure.field("chunkSide", &StructureLists::chunkSide);
  addJsField<&StructureLists::rectangles>(structure, "rectangles");
  addJsField<&StructureLists::entrances>(structure, "entrances");
  emscripten::class_<Trace>("Trace")
      .constructor(&newTrace)
      .function("seek", &seek)
      .function("result", &tracedResult)
      .function("heuristic", &tracedHeuristic)
      .function("doubts", &Trace::doubts)
      .function("cell", &cellRow)
      .function("cells", &cellRows)
      .function("keepOrder", &Trace::keepOrder)
      .function("takenAt", &takenAt)
      .function("open", &openRows)
      .function("closed", &closedRows)
      .function("events", &eventRows)
      .function("view", &viewLooks)
      .function("routes", &routeLists)
      .function("structure", &structureLists);
  emscripten::class_<ShownField>("CostField")
      .constructor<Pathfinder&>()
      .function("advance", &ShownField::advance)
      .function("sample", &ShownField::sample)
      .function("directions", &ShownField::directions);
}

}  // namespace starmaze

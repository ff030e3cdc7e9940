// Traces and cost fields of a grid. Each is made from the query that was sent last.
#include "inspect/cost_field.hpp"
#include "rows.hpp"
#include "search/pathfinder.hpp"

namespace starmaze {
namespace {

/// Each route is a RouteChange: the nodes added, and last the count kept.
struct RouteLists {
  Js<std::int32_t> forward, backward, abstract, meeting;
};

struct StructureLists {
  /// Two corners for each rectangle.
  Js<std::int32_t> rectangles, entrances;
  int chunkSide = 0;
};

GridTrace* newTrace(Pathfinder& finder) { return new GridTrace(finder.map(), finder.scratch(), sentQuery()); }

bool isSeekingNearest(GridTrace& trace) { return trace.search().isSeekingNearest(); }
int tracedResult(GridTrace& trace) { return sendResult(trace.search().result()); }
int tracedHeuristic(GridTrace& trace) { return static_cast<int>(heuristicOf(trace.options())); }
Js<std::int32_t> tracedLandmarks(GridTrace& trace) { return copyOf(trace.search().landmarks()); }

Js<double> cellRows(GridTrace& trace, Area area) {
  Rows rows(trace);
  area.forEach([&](Point at) {
    const Sighting seen = trace.sight(nodeAt(at));
    if (seen.state.kind != NodeState::Kind::Unseen) rows.add(seen);
  });
  return Rows::send();
}

Js<std::int32_t> takenAt(GridTrace& trace, Area area) {
  std::vector<std::int32_t> steps;
  area.forEach([&](Point at) { steps.push_back(trace.takenAt(at)); });
  return copyOf(steps.data(), steps.size());
}

Js<std::uint8_t> viewLooks(GridTrace& trace, Area area, int stride) {
  const std::vector<std::uint8_t> looks = trace.view(area, stride);
  return copyOf(looks.data(), looks.size());
}

Js<std::int32_t> sendChange(RouteChange change) {
  change.added.push_back(NodeId{static_cast<std::uint32_t>(change.kept)});
  return copyOf(change.added);
}

RouteLists routeLists(GridTrace& trace) {
  Routes routes = trace.routes();
  const NodeId meeting = trace.meeting().value_or(NodeId{});
  return {sendChange(std::move(routes.forward)), sendChange(std::move(routes.backward)),
          sendChange(std::move(routes.abstract)), copyOf(std::span(&meeting, trace.meeting() ? 1 : 0))};
}

StructureLists structureLists(GridTrace& trace, Area area) {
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
    const auto unit = static_cast<double>(lengthsOf(options_.costModel).unit);
    std::vector<double> costs;
    const auto add = [&](Point at) {
      costs.push_back(estimates ? options_.weight * shown(field_.estimate(at), unit)
                                : shown(field_.remaining(at), unit));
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

EMSCRIPTEN_BINDINGS(gridTrace) {
  using emscripten::value_object;
  value_object<Area>("Edges")
      .field("left", &Area::left)
      .field("top", &Area::top)
      .field("right", &Area::right)
      .field("bottom", &Area::bottom);
  value_object<Doubts>("Doubts")
      .field("algorithm", &Doubts::algorithm)
      .field("diagonal", &Doubts::diagonal)
      .field("terrain", &Doubts::terrain)
      .field("heuristic", &Doubts::heuristic)
      .field("weight", &Doubts::weight)
      .field("mistakes", &Doubts::mistakes)
      .field("revisit", &Doubts::revisit);
  value_object<RouteLists> routes("RouteLists");
  addJsField<&RouteLists::forward>(routes, "forward");
  addJsField<&RouteLists::backward>(routes, "backward");
  addJsField<&RouteLists::abstract>(routes, "abstract");
  addJsField<&RouteLists::meeting>(routes, "meeting");
  value_object<StructureLists> structure("StructureLists");
  structure.field("chunkSide", &StructureLists::chunkSide);
  addJsField<&StructureLists::rectangles>(structure, "rectangles");
  addJsField<&StructureLists::entrances>(structure, "entrances");
  emscripten::class_<GridTrace, emscripten::base<Trace>>("GridTrace")
      .constructor(&newTrace)
      .function("isSeekingNearest", &isSeekingNearest)
      .function("result", &tracedResult)
      .function("heuristic", &tracedHeuristic)
      .function("landmarks", &tracedLandmarks)
      .function("doubts", &GridTrace::doubts)
      .function("cells", &cellRows)
      .function("keepOrder", &GridTrace::keepOrder)
      .function("takenAt", &takenAt)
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

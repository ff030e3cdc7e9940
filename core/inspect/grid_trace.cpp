#include "inspect/grid_trace.hpp"

#include <utility>

#include "grid/unit_map.hpp"

namespace starmaze {

namespace {

std::uint8_t lookOf(NodeState::Kind kind, Side side) {
  const Look forward = kind == NodeState::Kind::Open ? Look::Open : Look::Closed;
  const Look backward = kind == NodeState::Kind::Open ? Look::OpenBackward : Look::ClosedBackward;
  return static_cast<std::uint8_t>(side == Side::Forward ? forward : backward);
}

}  // namespace

GridTrace::GridTrace(const Map& map, Scratch& scratch, Query query)
    : Trace(scoringOf(Tariff(map, rulesOf(query), query.turnCost).unit(), orderingOf(query.options))),
      map_(mapForUnit(map, query.options.size)),
      query_(std::move(query)),
      search_(map, scratch, Search::Purpose::Show) {
  restart();
}

Stepping& GridTrace::begin(Recorder& recorder) {
  if (isStale()) overview_ = {};
  revision_ = map_->revision();
  abstractTrail_ = {};
  takenCount_ = 0;
  marks_.reset();
  // An edit can bring terrain that the algorithm refuses.
  search_.stop();
  if (search_.start(query_) == Refusal::None && traitsOf(options().algorithm).leaps()) {
    marks_.emplace(map_->grid().height(), map_->grid().width());
  }
  if (marks_ || !takenAt_.empty()) recorder.takeListener = this;
  return search_;
}

void GridTrace::taken(NodeId node) {
  const Point at = cellOf(node);
  if (marks_) marks_->set(marks_->bitAt(at.y, at.x), true);
  if (!takenAt_.empty()) takenAt_[map_->grid().indexOf(at)] = ++takenCount_;
}

void GridTrace::keepOrder() {
  takenAt_.resize(map_->grid().cellCount());
  restart();
}

int GridTrace::takenAt(Point at) const {
  const bool isKnown = !takenAt_.empty() && sight(nodeAt(at)).state.kind == NodeState::Kind::Closed;
  return isKnown ? takenAt_[map_->grid().indexOf(at)] : 0;
}

std::vector<Move> GridTrace::moves(NodeId node) const {
  const Grid& grid = map_->grid();
  const Rules rules = rulesOf(options());
  std::vector<Move> all;
  forEachDirection(grid.moves(cellOf(node), rules.diagonal), [&](Direction direction) {
    const Point to = cellOf(node) + kSteps[direction];
    all.push_back(
        {node, nodeAt(to), grid.indexOf(to), lengthsOf(rules.costModel).of(direction) * grid.cost(to)});
  });
  return all;
}

std::vector<NodeId> GridTrace::outline(std::vector<NodeId> route) const {
  std::vector<Point> corners = cellsOf(route);
  keepTurningPoints(corners);
  return nodesAt(corners);
}

Routes GridTrace::routes() {
  if (std::exchange(routesSeekNearest_, search_.isSeekingNearest()) != search_.isSeekingNearest()) {
    forgetRoutes();
    abstractTrail_ = {};
  }
  const bool isRefined =
      traitsOf(options().algorithm).successors == SuccessorKind::Chunks && !routesSeekNearest_;
  return {route(Side::Forward), route(Side::Backward),
          abstractTrail_.follow(isRefined ? inspector(Side::Forward) : nullptr,
                                [](std::vector<NodeId> nodes) { return nodes; })};
}

std::vector<std::uint8_t> GridTrace::view(const Area& area, int stride) {
  if (!overview_.shows(area, stride)) overview_ = Overview(map_->grid(), area, stride);
  std::vector<std::uint8_t> looks(overview_.samples().size());

  if (marks_ && !search_.isSeekingNearest()) {
    for (int y = area.top; y <= area.bottom; ++y) {
      const int origin = marks_->bitAt(y, 0);
      marks_->forEachSet(origin + area.left, origin + area.right, [&](int bit) {
        looks[overview_.blockOf({bit - origin, y})] = lookOf(NodeState::Kind::Closed, Side::Forward);
      });
    }
  } else {
    for (const Side side : {Side::Backward, Side::Forward}) {
      const Inspector* const half = inspector(side);
      if (half != nullptr)
        half->paintClosed(overview_.samples(), lookOf(NodeState::Kind::Closed, side), looks);
    }
  }

  // The open list is a thin line, which sampling would break up.
  for (const Side side : {Side::Backward, Side::Forward}) {
    const Inspector* const half = inspector(side);
    if (half == nullptr) continue;
    half->forEachQueued([&](NodeId node) {
      const Point at = cellOf(node);
      if (!area.contains(at)) return;
      const Sighting seen = sight(node);
      if (seen.state.kind == NodeState::Kind::Open)
        looks[overview_.blockOf(at)] = lookOf(NodeState::Kind::Open, seen.side);
    });
  }
  return looks;
}

Structure GridTrace::structure(const Area& area) const {
  const auto describe = traitsOf(options().algorithm).structure;
  return describe != nullptr ? describe(*map_, options(), area) : Structure{};
}

}  // namespace starmaze

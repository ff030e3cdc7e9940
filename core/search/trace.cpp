#include "search/trace.hpp"

#include <unordered_map>

#include "search/path.hpp"

namespace starmaze {
namespace {

using Kind = CellState::Kind;

std::uint8_t lookOf(Kind kind, Side side) {
  return static_cast<std::uint8_t>(static_cast<int>(kind) + (side == Side::Backward ? 2 : 0));
}

}  // namespace

Refusal Trace::start(const Query& query) {
  const Refusal refusal = refusalOf(query, finder_->grid());
  if (refusal != Refusal::None) return refusal;
  query_ = query;
  overview_ = {};
  restart();
  return Refusal::None;
}

void Trace::restart() {
  neighbours_ = Recorder::kEveryNeighbour;
  endedUnobserved_ = false;
  if (finder_->start(query_) != Refusal::None || !Workspace::leaps(query_.options.algorithm)) return;
  marks_ = Bitboard(finder_->grid().height(), finder_->grid().width());
  finder_->recorder_.marks = &marks_;
}

void Trace::seek(std::int64_t step, int neighbours) {
  Recorder& recorder = finder_->recorder_;
  const bool isWhole = !recorder.wasInterrupted();
  if (step == finder_->expanded()) {
    if (neighbours == neighbours_ || (isWhole && neighbours > neighbours_)) return;
    restart();
  } else if (step < finder_->expanded() || !isWhole) {
    restart();
  }
  if (finder_->done() || step == 0) return;

  recorder.pauseAfter(Recorder::kEveryNeighbour);
  recorder.detailed = false;
  const std::int64_t unobserved = step - Recorder::kRemembered - finder_->expanded();
  finder_->advance(unobserved);

  recorder.detailed = true;
  finder_->advance(step - 1 - finder_->expanded());
  neighbours_ = finder_->done() ? Recorder::kEveryNeighbour : neighbours;
  recorder.pauseAfter(neighbours_);
  finder_->advance(1);
  endedUnobserved_ = unobserved > 0 && finder_->expanded() < step;
}

const Recorder& Trace::recent() {
  if (endedUnobserved_) {
    const std::int64_t last = finder_->expanded();
    restart();
    seek(last);
  }
  return finder_->recorder_;
}

Sighting Trace::cell(Point at) const {
  Sighting best{at, Side::Forward, {Kind::Unseen, kNoPath, at}};
  if (engine() == nullptr) return best;
  if (!hasBothSides()) return {at, engine()->turn(), engine()->cell(at, engine()->turn())};
  best.state = engine()->cell(at, Side::Forward);
  if (best.state.kind == Kind::Closed) return best;
  const CellState backward = engine()->cell(at, Side::Backward);
  if (backward.kind == Kind::Closed || (backward.kind == Kind::Open && best.state.kind == Kind::Unseen)) {
    return {at, Side::Backward, backward};
  }
  return best;
}

Cost Trace::estimate(Point at, Side side) const {
  return engine() != nullptr ? engine()->estimate(at, side) : 0;
}

std::vector<Sighting> Trace::openOn(Side side, int limit) const {
  std::vector<OpenList::Entry> entries = engine()->queue(side).entries();
  std::ranges::make_heap(entries, kTakenLater);
  std::vector<Sighting> listed;
  std::unordered_map<CellIndex, std::uint32_t> places;
  for (; !entries.empty() && std::ssize(listed) < limit; entries.pop_back()) {
    std::ranges::pop_heap(entries, kTakenLater);
    const Point at = entries.back().cell.point();
    const CellState state = engine()->cell(at, side);
    if (state.kind == Kind::Open && places.try_emplace(finder_->grid().indexOf(at), 0).second) {
      listed.push_back({at, side, state});
    }
  }
  return listed;
}

std::vector<Sighting> Trace::open(int limit) const {
  if (engine() == nullptr) return {};
  const Side next = engine()->turn();
  std::vector<Sighting> first = openOn(next, limit);
  if (!hasBothSides()) return first;
  const std::vector<Sighting> second = openOn(next == Side::Forward ? Side::Backward : Side::Forward, limit);
  std::vector<Sighting> inTurns;
  for (std::size_t turn = 0; turn < std::max(first.size(), second.size()); ++turn) {
    if (turn < first.size()) inTurns.push_back(first[turn]);
    if (turn < second.size()) inTurns.push_back(second[turn]);
  }
  inTurns.resize(std::min<std::size_t>(inTurns.size(), limit));
  return inTurns;
}

Routes Trace::routes() const {
  Routes routes = engine() != nullptr ? engine()->routes() : Routes{};
  for (std::vector<Point>& corners : routes.soFar) keepTurningPoints(corners);
  return routes;
}

std::vector<std::uint8_t> Trace::view(const Area& area, int stride) {
  if (!overview_.shows(area, stride)) overview_ = Overview(finder_->grid(), area, stride);
  std::vector<std::uint8_t> looks(overview_.samples().size());
  if (engine() == nullptr) return looks;

  if (Workspace::leaps(query_.options.algorithm) && !isSeekingNearest()) {
    for (int y = area.top; y <= area.bottom; ++y) {
      const int origin = marks_.bitAt(y, 0);
      marks_.forEachSet(origin + area.left, origin + area.right, [&](int bit) {
        looks[overview_.blockOf({bit - origin, y})] = lookOf(Kind::Closed, Side::Forward);
      });
    }
  } else {
    for (const Side side : {Side::Backward, Side::Forward}) {
      if (engine()->hasSide(side))
        engine()->paintClosed(overview_.samples(), side, lookOf(Kind::Closed, side), looks);
    }
  }

  // The open list is a thin line, which sampling would break up.
  for (const Side side : {Side::Backward, Side::Forward}) {
    if (!engine()->hasSide(side)) continue;
    for (const OpenList::Entry& entry : engine()->queue(side).entries()) {
      const Point at = entry.cell.point();
      if (!area.contains(at)) continue;
      const Sighting seen = cell(at);
      if (seen.state.kind == Kind::Open) looks[overview_.blockOf(at)] = lookOf(Kind::Open, seen.side);
    }
  }
  return looks;
}

bool Trace::runs(Algorithm algorithm) const { return query_.options.algorithm == algorithm; }

std::vector<Area> Trace::rectangles(const Area& area) const {
  return runs(Algorithm::Rectangles) ? finder_->workspace_.rectangles().within(area) : std::vector<Area>{};
}

int Trace::chunkSide() const {
  return runs(Algorithm::Hierarchical) ? finder_->workspace_.hierarchy(query_.options).chunkSide() : 0;
}

std::vector<Point> Trace::entrances(const Area& area) const {
  std::vector<Point> cells;
  const int side = chunkSide();
  if (side == 0) return cells;
  const Hierarchy& hierarchy = finder_->workspace_.hierarchy(query_.options);
  const auto listChunk = [&](Point corner) {
    for (const Entrance& entrance : hierarchy.findEntrances(corner)) {
      if (area.contains(entrance.at)) cells.push_back(entrance.at);
    }
  };
  Area{area.left / side * side, area.top / side * side, area.right, area.bottom}.forEach(listChunk, side);
  return cells;
}

}  // namespace starmaze

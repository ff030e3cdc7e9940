#include "inspect/trace.hpp"

#include <unordered_map>
#include <utility>

#include "map/unit_map.hpp"

namespace starmaze {
namespace {

using Kind = CellState::Kind;

std::uint8_t lookOf(Kind kind, Side side) {
  const Look forward = kind == Kind::Open ? Look::Open : Look::Closed;
  const Look backward = kind == Kind::Open ? Look::OpenBackward : Look::ClosedBackward;
  return static_cast<std::uint8_t>(side == Side::Forward ? forward : backward);
}

}  // namespace

Trace::Trace(const Map& map, Scratch& scratch, Query query)
    : map_(mapForUnit(map, query.options.size)),
      query_(std::move(query)),
      search_(map, scratch, Search::Purpose::Show) {
  restart();
}

void Trace::restart() {
  if (revision_ != map_->revision()) overview_ = {};
  revision_ = map_->revision();
  recorder_ = {};
  trails_ = {};
  if (order_) {
    order_->restart();
    recorder_.order = &*order_;
  }
  neighbours_ = Recorder::kEveryNeighbour;
  endedUnobserved_ = false;
  // An edit can bring terrain that the algorithm refuses.
  search_.stop();
  if (search_.start(query_) != Refusal::None || !traitsOf(options().algorithm).leaps()) return;
  marks_ = Bitboard(map_->grid().height(), map_->grid().width());
  recorder_.marks = &marks_;
}

std::int64_t Trace::seek(std::int64_t step, int neighbours) {
  if (revision_ != map_->revision()) restart();
  const bool isWhole = !recorder_.wasInterrupted();
  if (step == search_.expanded()) {
    if (neighbours == neighbours_ || (isWhole && neighbours > neighbours_)) return 0;
    restart();
  } else if (step < search_.expanded() || !isWhole) {
    restart();
  }
  if (search_.done() || step == 0) return 0;

  const std::int64_t before = search_.expanded();
  recorder_.pauseAfter(Recorder::kEveryNeighbour);
  recorder_.detailed = false;
  const std::int64_t unobserved = step - Recorder::kRemembered - before;
  search_.advance(unobserved, recorder_);

  recorder_.detailed = true;
  search_.advance(step - 1 - search_.expanded(), recorder_);
  neighbours_ = search_.done() ? Recorder::kEveryNeighbour : neighbours;
  recorder_.pauseAfter(neighbours_);
  search_.advance(1, recorder_);
  endedUnobserved_ = unobserved > 0 && search_.expanded() < step;
  return search_.expanded() - before;
}

void Trace::keepOrder() {
  order_.emplace(map_->grid());
  restart();
}

int Trace::takenAt(Point at) const {
  return order_ && cell(at).state.kind == Kind::Closed ? order_->stepOf(at) : 0;
}

const Recorder& Trace::recent() {
  if (endedUnobserved_) {
    const std::int64_t last = search_.expanded();
    restart();
    seek(last);
  }
  return recorder_;
}

Sighting Trace::cell(Point at) const {
  const Inspector* const forward = search_.inspector(Side::Forward);
  const Inspector* const backward = search_.inspector(Side::Backward);
  const Sighting ahead{at, Side::Forward,
                       forward != nullptr ? forward->cell(at) : CellState{Kind::Unseen, kNoPath, at}};
  if (backward == nullptr || ahead.state.kind == Kind::Closed) return ahead;
  const CellState behind = backward->cell(at);
  const bool isFurther =
      behind.kind == Kind::Closed || (behind.kind == Kind::Open && ahead.state.kind == Kind::Unseen);
  return isFurther || forward == nullptr ? Sighting{at, Side::Backward, behind} : ahead;
}

Cost Trace::estimate(Point at, Side side) const {
  // The last cells taken can be from a side that has since handed over.
  const Inspector* inspector = search_.inspector(side);
  if (inspector == nullptr) inspector = search_.inspector(Side::Forward);
  return inspector != nullptr ? inspector->estimate(at) : 0;
}

int Trace::openCount() const {
  int count = 0;
  for (const Side side : {Side::Forward, Side::Backward}) {
    if (const Inspector* const inspector = search_.inspector(side)) count += inspector->openCount();
  }
  return count;
}

std::vector<Sighting> Trace::openOn(Side side, int limit) const {
  const Inspector* const inspector = search_.inspector(side);
  if (inspector == nullptr) return {};
  const OpenList& queue = inspector->queue();
  // There is no telling how many entries are stale, so ask for more until there are enough.
  for (std::size_t enough = 256;; enough = std::min(8 * enough, queue.size())) {
    std::vector<OpenList::Entry> entries = queue.entries(enough);
    const bool isWhole = entries.size() == queue.size();
    std::ranges::make_heap(entries, kTakenLater);
    std::vector<Sighting> listed;
    std::unordered_map<CellIndex, std::uint32_t> places;
    for (; !entries.empty() && std::ssize(listed) < limit; entries.pop_back()) {
      std::ranges::pop_heap(entries, kTakenLater);
      const Point at = entries.back().cell.point();
      const CellState state = inspector->cell(at);
      if (state.kind == Kind::Open && places.try_emplace(map_->grid().indexOf(at), 0).second) {
        listed.push_back({at, side, state});
      }
    }
    if (isWhole || std::ssize(listed) == limit) return listed;
  }
}

std::vector<Sighting> Trace::open(int limit) const {
  // Two sides take turns, and the forward one begins.
  std::vector<Sighting> first = openOn(Side::Forward, limit);
  std::vector<Sighting> second = openOn(Side::Backward, limit);
  if (search_.expanded() % 2 == 1) first.swap(second);
  std::vector<Sighting> inTurns;
  for (std::size_t turn = 0; turn < std::max(first.size(), second.size()); ++turn) {
    if (turn < first.size()) inTurns.push_back(first[turn]);
    if (turn < second.size()) inTurns.push_back(second[turn]);
  }
  inTurns.resize(std::min<std::size_t>(inTurns.size(), limit));
  return inTurns;
}

RouteChange Trace::follow(int trail, const Inspector* inspector, bool refined) {
  if (std::exchange(trailsSeekNearest_, search_.isSeekingNearest()) != search_.isSeekingNearest())
    trails_ = {};
  return trails_[trail].follow(inspector, map_->grid(), refined);
}

RouteChange Trace::route(Side side) { return follow(static_cast<int>(side), search_.inspector(side), true); }

RouteChange Trace::abstractRoute() {
  const bool hasOne =
      traitsOf(options().algorithm).successors == SuccessorKind::Chunks && !search_.isSeekingNearest();
  return follow(2, hasOne ? search_.inspector(Side::Forward) : nullptr, false);
}

std::vector<std::uint8_t> Trace::view(const Area& area, int stride) {
  if (!overview_.shows(area, stride)) overview_ = Overview(map_->grid(), area, stride);
  std::vector<std::uint8_t> looks(overview_.samples().size());

  if (recorder_.marks != nullptr && !search_.isSeekingNearest()) {
    for (int y = area.top; y <= area.bottom; ++y) {
      const int origin = marks_.bitAt(y, 0);
      marks_.forEachSet(origin + area.left, origin + area.right, [&](int bit) {
        looks[overview_.blockOf({bit - origin, y})] = lookOf(Kind::Closed, Side::Forward);
      });
    }
  } else {
    for (const Side side : {Side::Backward, Side::Forward}) {
      const Inspector* const inspector = search_.inspector(side);
      if (inspector != nullptr)
        inspector->paintClosed(overview_.samples(), lookOf(Kind::Closed, side), looks);
    }
  }

  // The open list is a thin line, which sampling would break up.
  for (const Side side : {Side::Backward, Side::Forward}) {
    const Inspector* const inspector = search_.inspector(side);
    if (inspector == nullptr) continue;
    inspector->queue().forEachCell([&](Point at) {
      if (!area.contains(at)) return;
      const Sighting seen = cell(at);
      if (seen.state.kind == Kind::Open) looks[overview_.blockOf(at)] = lookOf(Kind::Open, seen.side);
    });
  }
  return looks;
}

Structure Trace::structure(const Area& area) const {
  const auto describe = traitsOf(options().algorithm).structure;
  return describe != nullptr ? describe(*map_, options(), area) : Structure{};
}

}  // namespace starmaze

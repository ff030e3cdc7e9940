#include "grid/rules/set_moves.hpp"

#include <algorithm>
#include <limits>

namespace starmaze {

namespace {

/// Where the link to `at` is, or would be.
auto linkPlace(auto& links, Point at) {
  const auto order = [](Point each) { return each.y * kMaxSide + each.x; };
  return std::ranges::lower_bound(links, order(at), {},
                                  [&](const SetMoves::Link& link) { return order(link.at); });
}

template <class T>
void makeRoom(std::vector<T>& list, std::size_t more) {
  if (list.size() + more > list.capacity()) list.reserve(2 * list.size() + more);
}

}  // namespace

std::optional<double> SetMoves::costOf(Point from, Point to) const {
  const CellIndex cell = grid_->indexOf(from);
  if (forbidden_ != 0 && areNeighbours(from, to) && (gates_[cell] & only(directionOf(to - from))) != 0) {
    return std::numeric_limits<double>::infinity();
  }
  const Station* const station = stationAt(cell);
  if (station == nullptr) return std::nullopt;
  const auto link = linkPlace(station->out, to);
  return link != station->out.end() && link->at == to ? std::optional(link->cost) : std::nullopt;
}

bool SetMoves::set(Point from, Point to, std::optional<double> cost) {
  if (cost && std::isinf(*cost) && !areNeighbours(from, to)) cost.reset();
  const std::optional<double> old = costOf(from, to);
  if (old == cost) return false;

  const bool forbids = cost && std::isinf(*cost);
  // Everything that allocates comes first.
  if (forbids) gates_.resize(grid_->cellCount());
  if (cost && !forbids) {
    stationOf_.resize(grid_->cellCount());
    departures_.resize(grid_->cellCount() / 8 + 1);
    makeRoom(stations_, 2);
    makeRoom(openStation(from).out, 1);
    makeRoom(openStation(to).in, 1);
  }

  oneWay_ -= static_cast<int>(isOneWay(from, to));
  if (old && !std::isinf(*old)) unlink(from, to);
  if (forbids != (old && std::isinf(*old))) forbid(from, directionOf(to - from), forbids);
  if (cost && !forbids) link(from, to, *cost);
  closeIfUnused(from);
  closeIfUnused(to);
  oneWay_ += static_cast<int>(isOneWay(from, to));
  return true;
}

int SetMoves::decimals() const {
  int most = kEndless;
  while (most > 0 && linksByDecimals_[most] == 0) --most;
  return most;
}

bool SetMoves::isOneWay(Point a, Point b) const {
  // A straight move is there anyway, so a cost of its own does not make it any more possible.
  const bool isStraight = areNeighbours(a, b) && !isDiagonal(directionOf(b - a));
  const auto openness = [&](Point from, Point to) {
    const std::optional<double> cost = costOf(from, to);
    return !cost ? 0 : (std::isinf(*cost) ? -1 : static_cast<int>(!isStraight));
  };
  return openness(a, b) != openness(b, a);
}

void SetMoves::forbid(Point from, Direction direction, bool forbids) {
  gates_[grid_->indexOf(from)] ^= only(direction);
  forbidden_ += forbids ? 1 : -1;
  const auto isForbidden = [&](Point at, int way) {
    return grid_->bounds().contains(at) && (gates_[grid_->indexOf(at)] >> way & 1) != 0;
  };
  Area::around(from, 1).overlap(grid_->bounds()).forEach([&](Point at) {
    Gate& gate = gates_[grid_->indexOf(at)];
    gate &= 0xFF;
    for (int first = 0; first < 4; ++first) {
      const int second = (first + 1) % 4;
      if (isForbidden(at, first) || isForbidden(at + kSteps[first], second)) gate |= 0x100 << first;
      if (isForbidden(at, second) || isForbidden(at + kSteps[second], first)) gate |= 0x1000 << first;
    }
  });
}

void SetMoves::link(Point from, Point to, double cost) {
  std::vector<Link>& out = openStation(from).out;
  std::vector<Link>& in = openStation(to).in;
  out.insert(linkPlace(out, to), {to, cost});
  in.insert(linkPlace(in, from), {from, cost});
  if (out.size() == 1) departures_[grid_->indexOf(from) >> 3] ^= 1 << (grid_->indexOf(from) & 7);
  ++linksByDecimals_[decimalsOf(cost)];
}

void SetMoves::unlink(Point from, Point to) {
  std::vector<Link>& out = openStation(from).out;
  std::vector<Link>& in = openStation(to).in;
  --linksByDecimals_[decimalsOf(linkPlace(out, to)->cost)];
  out.erase(linkPlace(out, to));
  in.erase(linkPlace(in, from));
  if (out.empty()) departures_[grid_->indexOf(from) >> 3] ^= 1 << (grid_->indexOf(from) & 7);
}

SetMoves::Station& SetMoves::openStation(Point at) {
  std::uint32_t& number = stationOf_[grid_->indexOf(at)];
  if (number == 0) {
    stations_.push_back({at, {}, {}});
    number = static_cast<std::uint32_t>(stations_.size());
  }
  return stations_[number - 1];
}

void SetMoves::closeIfUnused(Point at) {
  const Station* const station = stationAt(grid_->indexOf(at));
  if (station == nullptr || !station->out.empty() || !station->in.empty()) return;
  const std::uint32_t number = stationOf_[grid_->indexOf(at)];
  stationOf_[grid_->indexOf(stations_.back().at)] = number;
  stationOf_[grid_->indexOf(at)] = 0;
  std::swap(stations_[number - 1], stations_.back());
  stations_.pop_back();
}

}  // namespace starmaze

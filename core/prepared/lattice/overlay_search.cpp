#include "prepared/lattice/overlay_search.hpp"

namespace starmaze::prepared {
namespace {

constexpr RimPlace kNowhere{-1, 0};
/// A key counts the estimate a hair more, so that of nodes that tie, the nearest to the goal is first.
constexpr int kTieBits = 16;

}  // namespace

const Gate* OverlaySearch::run(const Overlay& overlay, std::span<const Gate> entries,
                               std::span<const Gate> exits, Cost limit) {
  for (const int side : sides_) std::fill_n(&states_[side * kPitch], kPitch, State{});
  sides_.clear();
  reached_ = 0;
  open_.clear();
  waiting_.clear();
  if (entries.empty() || exits.empty()) return nullptr;
  if (overlay.parts[entries[0].node] != overlay.parts[exits[0].node]) return nullptr;

  aim_ = overlay.table.aimAt(exits);
  shift_ = overlay.table.shift();
  settleFor(limit);
  horizon_ = firstHorizon_ = -1;
  for (const Gate& entry : entries) reach(overlay, entry.node, entry.cost, kNowhere);

  const auto [firstExit, lastExit] = std::ranges::minmax(exits, {}, &Gate::node);
  const Gate* bestExit = nullptr;
  while (!open_.empty() || widenHorizon()) {
    std::pop_heap(open_.begin(), open_.end());
    const auto [key, node] = open_.back();
    open_.pop_back();
    if (key - (key >> kTieBits) >= hopeless_) break;
    const State state = states_[node];
    if (key != keyOf(state) || state.cost + (Cost{state.estimate} << shift_) >= hopeless_) continue;
    if (node >= firstExit.node && node <= lastExit.node) {
      const auto exit = std::ranges::find(exits, node, &Gate::node);
      if (exit != exits.end() && state.cost + exit->cost < best_) {
        settleFor(state.cost + exit->cost);
        bestExit = &*exit;
      }
    }
    overlay.forEachCrossing(node, [&](LatticeNode to, Cost cost, RimPlace place) {
      if (state.cost + cost < states_[to].cost) reach(overlay, to, state.cost + cost, place);
    });
  }
  return bestExit;
}

// The distances are rounded, so nodes that tie with the best path look a hair better, and open ground has
// thousands. But two sums of straight and diagonal moves that differ at all differ by 1 / (their total) or
// more, since √2 is badly approximable. So what promises less of a gain is no gain.
void OverlaySearch::settleFor(Cost cost) {
  best_ = cost;
  hopeless_ =
      cost - kExactLengths.straight * kExactLengths.straight / (4 * cost + 16 * kExactLengths.diagonal);
}

Cost OverlaySearch::keyOf(const State& state) const {
  const Cost rest = Cost{state.estimate} << shift_;
  return state.cost + rest + (rest >> kTieBits);
}

void OverlaySearch::reach(const Overlay& overlay, LatticeNode node, Cost cost, RimPlace from) {
  State& state = states_[node];
  if (state.cost == kNoPath) {
    if (state.estimate < 0) estimateSide(overlay.table, node / kPitch);
    waiting_.push_back(node);
    ++reached_;
  }
  state.cost = cost;
  state.from = from;
  if (const Cost key = keyOf(state); key <= horizon_) {
    open_.push_back({key, node});
    std::push_heap(open_.begin(), open_.end());
  }
}

void OverlaySearch::estimateSide(const LandmarkTable& table, int side) {
  sides_.push_back(side);
  const auto estimates = table.estimate(side, aim_);
  for (int each = 0; each < kPitch; ++each) states_[side * kPitch + each].estimate = estimates[each];
}

bool OverlaySearch::widenHorizon() {
  Cost least = kNoPath;
  std::erase_if(waiting_, [&](LatticeNode node) {
    const Cost key = keyOf(states_[node]);
    if (key > horizon_) least = std::min(least, key);
    return key <= horizon_;
  });
  if (waiting_.empty()) return false;
  if (firstHorizon_ < 0) firstHorizon_ = least;
  // By a share of the way so far, so that even a long search goes through the list only a few times.
  horizon_ = least + (least - firstHorizon_) / 2 + (least >> 9);
  for (const LatticeNode node : waiting_) {
    if (const Cost key = keyOf(states_[node]); key <= horizon_) open_.push_back({key, node});
  }
  std::make_heap(open_.begin(), open_.end());
  return true;
}

std::optional<RimPlace> OverlaySearch::placeBefore(LatticeNode node) const {
  const RimPlace from = states_[node].from;
  return from.block == kNowhere.block ? std::nullopt : std::optional(from);
}

}  // namespace starmaze::prepared

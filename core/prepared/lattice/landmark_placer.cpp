#include "prepared/lattice/landmark_placer.hpp"

namespace starmaze::prepared {

LandmarkPlacer::LandmarkPlacer(Overlay& overlay)
    : overlay_(overlay),
      costs_(overlay.parts.size(), kNoPath),
      nearest_(overlay.parts.size()),
      furthest_(overlay.parts) {}

Work LandmarkPlacer::step() {
  const int nodes = overlay_.lattice.nodeCount();
  if (position_ == nodes && !open_.empty()) return expand();
  if (position_ < nodes) {
    for (int each = 0; each < kPitch; ++each) seed(position_ + each);
  } else {
    recordSide(position_ - nodes);
  }
  position_ += kPitch;
  if (position_ == 2 * nodes) {
    position_ = 0;
    expanded_ = 0;
    ++landmark_;
  }
  return (landmark_ == 0 ? 32 : 4) * kPitch;
}

void LandmarkPlacer::seed(LatticeNode node) {
  if (overlay_.parts[node] != node) return;
  const LatticeNode landmark = furthest_[node];
  furthest_[node] = node;
  if (overlay_.isAlone(landmark)) return;
  costs_[landmark] = 0;
  open_.push({0, landmark});
}

Work LandmarkPlacer::expand() {
  const Open first = open_.top();
  open_.pop();
  Work work = 8;
  if (first.cost > costs_[first.node]) return work;
  ++expanded_;
  if (landmark_ < 0) dearest_ = first.cost;
  overlay_.forEachCrossing(first.node, [&](LatticeNode to, Cost cost, RimPlace) {
    ++work;
    if (first.cost + cost >= costs_[to]) return;
    costs_[to] = first.cost + cost;
    open_.push({costs_[to], to});
  });
  return work;
}

void LandmarkPlacer::recordSide(LatticeNode first) {
  const auto costs = std::span(costs_).subspan(first).first<kPitch>();
  if (landmark_ < 0) {
    overlay_.table.fitCosts(dearest_);
  } else {
    overlay_.table.record(first / kPitch, landmark_, costs);
  }
  for (LatticeNode node = first; node < first + kPitch; ++node) {
    nearest_[node] = landmark_ > 0 ? std::min(nearest_[node], costs_[node]) : costs_[node];
    costs_[node] = kNoPath;
    // A part's own node is its first, so this compares with a value of this round.
    LatticeNode& furthest = furthest_[overlay_.parts[node]];
    if (nearest_[node] > nearest_[furthest]) furthest = node;
  }
}

double LandmarkPlacer::progress() const {
  const double ofSearch = static_cast<double>(expanded_) / overlay_.lattice.nodeCount();
  return (landmark_ + 1 + ofSearch) / (overlay_.table.landmarks() + 1);
}

}  // namespace starmaze::prepared

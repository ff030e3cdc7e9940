#include "prepared/preparation.hpp"

#include <cmath>
#include <stdexcept>

namespace starmaze {

Preparation::Preparation(Maze maze, const PrepareOptions& options)
    : maze_(std::move(maze)), options_(options) {
  if (cutsCorners(options.diagonal)) throw std::invalid_argument("A prepared map cannot cut corners.");
}

void Preparation::advance(prepared::Work limit) {
  while (limit > 0 && !done()) limit -= step();
}

prepared::Work Preparation::step() {
  if (lattice_) return lattice_->step();
  if (!corners_) return comparePrices();
  if (!corners_->hasGivenUp()) return corners_->step();
  beginLattice();
  return 0;
}

prepared::Work Preparation::comparePrices() {
  const int width = maze_.width;
  bool isEven = true;
  for (const int cost : std::span(maze_.costs).subspan(evenRows_ * width, width)) {
    if (price_ == 0) price_ = cost;
    isEven = isEven && (cost == 0 || cost == price_);
  }
  if (!isEven) {
    beginLattice();
  } else if (++evenRows_ == maze_.height) {
    corners_ = std::make_unique<prepared::CornerBuilder>(maze_, options_.diagonal, options_.costModel, price_,
                                                         options_.bytes);
  }
  return width;
}

void Preparation::beginLattice() {
  spent_ = progress();
  corners_.reset();
  lattice_ = std::make_unique<prepared::LatticeBuilder>(std::move(maze_), options_.diagonal,
                                                        options_.costModel, options_.bytes);
}

double Preparation::progress() const {
  if (lattice_) return std::lerp(spent_, 1.0, lattice_->progress());
  return corners_ ? corners_->progress() : 0;
}

PreparedMap Preparation::finish() {
  if (corners_) return {std::make_unique<prepared::CornerRoutes>(corners_->finish()), options_.costModel};
  return {lattice_->finish(), options_.costModel};
}

}  // namespace starmaze

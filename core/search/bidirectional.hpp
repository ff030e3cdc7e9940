#pragma once

#include "search/best_first.hpp"
#include "search/neighbours.hpp"

namespace starmaze {

/// Bidirectional A* (Pohl, "Bi-directional Search", 1971): one search from the start and one from the
/// goals, in turns. Their first meeting need not be on the best path, so they go on until the lowest f
/// of either open list, below which no path can cost, has risen to the cost of the best meeting.
class Bidirectional final : public Engine {
 public:
  Bidirectional(const Grid& grid, const Query& query, std::array<Frontier, 2>& frontiers);

  void advance(std::int64_t budget, Recorder& recorder) override;
  [[nodiscard]] std::int64_t expanded() const override { return forward_.expanded() + backward_.expanded(); }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<Point> path() const override;

  [[nodiscard]] bool hasSide(Side /*side*/) const override { return true; }
  [[nodiscard]] Side turn() const override { return expanded() % 2 == 0 ? Side::Forward : Side::Backward; }
  void paintClosed(std::span<const Point> cells, Side side, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override {
    half(side).paintClosed(cells, side, look, looks);
  }
  [[nodiscard]] CellState cell(Point at, Side side) const override { return half(side).cell(at, side); }
  [[nodiscard]] Cost estimate(Point at, Side side) const override { return half(side).estimate(at, side); }
  [[nodiscard]] const OpenList& queue(Side side) const override { return half(side).queue(side); }
  [[nodiscard]] int openCount() const override { return forward_.openCount() + backward_.openCount(); }
  [[nodiscard]] Routes routes() const override;

 private:
  using Half = BestFirst<Neighbours>;

  [[nodiscard]] const Half& half(Side side) const { return side == Side::Forward ? forward_ : backward_; }

  std::array<Frontier, 2>* frontiers_;
  Half forward_;
  Half backward_;
  Cost best_ = kNoPath;
  Point meeting_;
  bool done_ = false;
};

}  // namespace starmaze

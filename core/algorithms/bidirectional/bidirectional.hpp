#pragma once

#include "grid/space/grid_search.hpp"
#include "grid/space/neighbours.hpp"

namespace starmaze {

/// Bidirectional A* (Pohl, "Bi-directional Search", 1971): one search from the start and one from the
/// goals, in turns. Their first meeting need not be on the best path, so they go on until the lowest f
/// of either open list, below which no path can cost, has risen to the cost of the best meeting.
class Bidirectional final : public Engine {
 public:
  explicit Bidirectional(const Task& task);

  void advance(std::int64_t budget, Recorder& recorder) override;
  [[nodiscard]] std::int64_t expanded() const override { return forward_.expanded() + backward_.expanded(); }
  [[nodiscard]] std::optional<Status> outcome() const override;
  [[nodiscard]] std::vector<NodeId> path() const override;
  [[nodiscard]] const Inspector* inspector(Side side) const override {
    return side == Side::Forward ? &forward_ : &backward_;
  }

 private:
  using Half = GridSearch<Neighbours>;

  /// `step` makes one expansion of `mover`, and returns its progress.
  template <class Step>
  void takeTurn(Half& mover, Half& other, Step&& step, Recorder& recorder);

  Half forward_;
  Half backward_;
  int width_;
  Cost best_ = kNoPath;
  NodeId meeting_{};
  bool done_ = false;
};

}  // namespace starmaze

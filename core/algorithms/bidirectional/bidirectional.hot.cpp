#include "algorithms/bidirectional/bidirectional.hpp"

namespace starmaze {

Bidirectional::Bidirectional(const Task& task)
    : forward_(task),
      backward_({task.map,
                 task.scratch,
                 task.options,
                 task.goals,
                 task.sources,
                 {},
                 Side::Backward,
                 task.landmarks}),
      width_(task.map.grid().width()) {}

template <class Step>
[[gnu::always_inline]] inline void Bidirectional::takeTurn(Half& mover, Half& other, Step&& step,
                                                           Recorder& recorder) {
  const Progress progress = step();

  // A cell that both sides have reached joins two paths into one.
  const NodeId at = progress.lastTaken;
  const CellIndex cell = cellOf(at).y * width_ + cellOf(at).x;
  const Cost total = mover.frontier().record(cell).g() + other.frontier().record(cell).g();
  if (total < best_ && !recorder.wasInterrupted()) [[unlikely]] {
    best_ = total;
    meeting_ = at;
    recorder.met(at, total);
    done_ = other.firstKey() >= best_;
  }
  done_ = done_ || progress.arrived || !mover.frontier().hasOpen() ||
          (best_ < kNoPath && mover.firstKey() >= best_);
}

void Bidirectional::advance(std::int64_t budget, Recorder& recorder) {
  const auto inTurns = [&] [[gnu::always_inline]] (auto stepForward, auto stepBackward) {
    for (bool isForward = expanded() % 2 == 0; budget > 0 && !done_; --budget, isForward = !isForward) {
      if (isForward) {
        takeTurn(forward_, backward_, stepForward, recorder);
      } else {
        takeTurn(backward_, forward_, stepBackward, recorder);
      }
    }
  };
  if (forward_.isPlain() && backward_.isPlain() && recorder.isIdle()) {
    inTurns(forward_.plainStepper(), backward_.plainStepper());
    return;
  }
  const auto stepper = [&](Half& half) {
    return [&] {
      half.advance(1, recorder);
      return half.progress();
    };
  };
  inTurns(stepper(forward_), stepper(backward_));
}

std::optional<Status> Bidirectional::outcome() const {
  if (!done_) return std::nullopt;
  return best_ < kNoPath ? Status::Found : Status::Unreachable;
}

std::vector<NodeId> Bidirectional::path() const {
  std::vector<NodeId> corners = forward_.pathTo(meeting_);
  const std::vector<NodeId> fromGoal = backward_.pathTo(meeting_);
  for (std::size_t left = fromGoal.size(); left > 0; --left) corners.push_back(fromGoal[left - 1]);
  return corners;
}

}  // namespace starmaze

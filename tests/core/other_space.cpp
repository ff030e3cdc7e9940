// The loop and the trace on a space that is no grid and has no places: two jugs, of 5 and 3 litres.
#include <catch2/catch_test_macros.hpp>

#include "engine/best_first.hpp"
#include "inspect/trace.hpp"

using namespace starmaze;

namespace {

struct Litres {
  int large;
  int small;

  friend bool operator==(Litres, Litres) = default;
};

NodeId holding(Litres litres) { return NodeId{static_cast<std::uint32_t>(litres.large * 4 + litres.small)}; }
Litres litresIn(NodeId node) { return {static_cast<int>(node) / 4, static_cast<int>(node) % 4}; }

/// Water from the tap costs 1 a litre. Pouring is free, so a node can have a g of 0 and yet a parent.
std::vector<Move> pourings(NodeId node) {
  const auto [large, small] = litresIn(node);
  const int down = std::min(large, 3 - small);
  const int up = std::min(small, 5 - large);
  std::vector<Move> moves;
  const auto add = [&](Litres to, Cost cost) {
    if (holding(to) != node) moves.push_back({node, holding(to), static_cast<Slot>(holding(to)), cost});
  };
  add({5, small}, 5 - large);
  add({large, 3}, 3 - small);
  add({0, small}, 0);
  add({large, 0}, 0);
  add({large - down, small + down}, 0);
  add({large + up, small - up}, 0);
  return moves;
}

struct Wanted {
  int litres;

  [[nodiscard]] bool isGoal(NodeId node) const { return litresIn(node).large == litres; }
  /// What is missing has to come from the tap.
  [[nodiscard]] Cost estimate(NodeId node) const {
    return std::max(0, litres - litresIn(node).large - litresIn(node).small);
  }
};

struct Jugs {
  static constexpr bool kKeepsParents = true;

  Jugs(Wanted /*task*/, const Frontier& /*frontier*/, Wanted /*destination*/) {}
  static Slot slotOf(NodeId node) { return static_cast<Slot>(node); }
  static void forEachMove(const Taken& node, auto& /*observer*/, auto&& visit) {
    for (const Move& move : pourings(node.id)) visit(move);
  }
};

class JugTrace final : public Trace {
 public:
  JugTrace(Litres start, Wanted wanted) : Trace({}), start_(start), wanted_(wanted) { restart(); }

  [[nodiscard]] std::vector<Move> moves(NodeId node) const override { return pourings(node); }

 protected:
  Stepping& begin(Recorder& /*recorder*/) override {
    search_.emplace(Outset{scratch_, {.slots = 24, .keepsParents = true}}, wanted_)
        .addSource(holding(start_));
    return *search_;
  }

 private:
  Litres start_;
  Wanted wanted_;
  Scratch scratch_;
  std::optional<BestFirst<Jugs, Wanted>> search_;
};

}  // namespace

TEST_CASE("jugs: the loop finds the way that draws the least water") {
  JugTrace trace({0, 0}, {4});
  trace.seek(kUnlimited);
  const std::vector<NodeId> route = trace.route(Side::Forward).added;
  CHECK(trace.done());
  CHECK(route.front() == holding({0, 0}));
  CHECK(litresIn(route.back()).large == 4);
  // Filling the large jug twice, in part, takes 10.
  CHECK(trace.walk(route).size() == route.size());
  CHECK(trace.walk(route).back() == 9);
}

TEST_CASE("jugs: a free move leaves a parent") {
  JugTrace trace({5, 0}, {2});
  trace.seek(kUnlimited);
  CHECK(trace.route(Side::Forward).added == std::vector{holding({5, 0}), holding({2, 3})});
  CHECK(trace.sight(holding({2, 3})).state.g == 0);
}

TEST_CASE("jugs: the trace goes back, and stops between two moves") {
  JugTrace trace({0, 0}, {4});
  trace.seek(kUnlimited);
  trace.seek(1, 1);
  CHECK(!trace.done());
  REQUIRE(trace.recent().events().size() == 2);
  CHECK(trace.recent().events()[1].kind == Event::Kind::Add);
  CHECK(trace.recent().events()[1].node == holding({5, 0}));
  trace.seek(1);
  REQUIRE(trace.openCount() == 2);
  CHECK(trace.open(2)[0].node == holding({0, 3}));
}

TEST_CASE("jugs: the search takes whichever open node it is told to") {
  JugTrace trace({0, 0}, {4});
  CHECK(!trace.take(holding({5, 0})));
  CHECK(trace.take(holding({0, 0})));
  CHECK(!trace.take(holding({0, 0})));
  CHECK(trace.take(holding({5, 0})));
  CHECK(trace.step() == 2);
  CHECK(trace.sight(holding({2, 3})).state.parent == holding({5, 0}));
  CHECK(trace.sight(holding({0, 3})).state.kind == NodeState::Kind::Open);
  CHECK(trace.walk(std::vector{holding({0, 0}), holding({5, 0}), holding({4, 0})}) ==
        std::vector<double>{0, 5});
}

#include "algorithms/jps/jump_boards.hpp"

namespace starmaze {
namespace {

[[gnu::cold]] [[gnu::noinline]] JumpBoards::Axis emptyAxis(int lines, int length) {
  const Bitboard empty(lines, length);
  return {empty, {empty, empty}, {empty, empty}};
}

void packRows(const Grid& grid, Bitboard& board) {
  for (int y = 0; y < grid.height(); ++y) {
    const auto row = grid.row(y);
    for (int x = 0; x < grid.width(); x += 8) {
      unsigned bits = 0;
      const int count = std::min(8, grid.width() - x);
      for (int i = 0; i < count; ++i) bits |= static_cast<unsigned>(row[x + i] != 0) << i;
      board.setByte(board.bitAt(y, x), static_cast<std::uint8_t>(bits));
    }
  }
}

// Eight rows make a byte of every column at once, which the compiler turns into SIMD.
void packColumns(const Grid& grid, Bitboard& board) {
  const int width = grid.width();
  std::vector<std::uint8_t> bytes(width);
  std::uint8_t* const out = bytes.data();
  for (int top = 0; top < grid.height(); top += 8) {
    std::ranges::fill(bytes, 0);
    for (int y = top; y < std::min(top + 8, grid.height()); ++y) {
      const std::uint8_t* const row = grid.row(y).data();
      const auto bit = static_cast<std::uint8_t>(1U << (y - top));
      for (int x = 0; x < width; ++x) out[x] |= row[x] != 0 ? bit : 0;
    }
    for (int x = 0; x < width; ++x) board.setByte(board.bitAt(x, top), out[x]);
  }
}

int wordAt(const JumpBoards::Axis& axis, int line, int position) {
  return axis.free.bitAt(line, position) / kWordBits;
}

}  // namespace

JumpBoards::JumpBoards(const Grid& grid, bool cutsCorners)
    : grid_(&grid),
      cutsCorners_(cutsCorners),
      rows_(emptyAxis(grid.height(), grid.width())),
      columns_(emptyAxis(grid.width(), grid.height())) {
  packRows(grid, rows_.free);
  packColumns(grid, columns_.free);
  // The border counts as wall: it is what ends a scan that meets nothing else.
  rows_.backward.stops.set(rows_.free.bitAt(0, -1), true);
  columns_.backward.stops.set(columns_.free.bitAt(0, -1), true);
  findStops(rows_, wordAt(rows_, 0, 0), wordAt(rows_, grid.height() - 1, grid.width()));
  findStops(columns_, wordAt(columns_, 0, 0), wordAt(columns_, grid.width() - 1, grid.height()));
}

[[gnu::noinline]] void JumpBoards::findStops(Axis& axis, int firstWord, int lastWord) const {
  const Bitboard& free = axis.free;
  for (int word = firstWord; word <= lastWord; ++word) {
    std::uint64_t forward = ~free.word(word);
    std::uint64_t backward = forward;
    for (const int side : {word - free.wordsPerLine(), word + free.wordsPerLine()}) {
      const std::uint64_t beside = free.word(side);
      const std::uint64_t before = (beside << 1U) | (free.word(side - 1) >> 63U);
      const std::uint64_t after = (beside >> 1U) | (free.word(side + 1) << 63U);
      // A wall beside the scan ends. A path that cuts corners turns at its last cell, others one later.
      forward |= cutsCorners_ ? after & ~beside : beside & ~before;
      backward |= cutsCorners_ ? before & ~beside : beside & ~after;
    }
    axis.forward.stops.setWord(word, forward);
    axis.backward.stops.setWord(word, backward);
  }
  findFruitful<true>(axis, firstWord, lastWord);
  findFruitful<false>(axis, firstWord, lastWord);
}

// Spreads each forced cell against the direction of the scan, as far as the previous stop. That may be
// past the words that changed, so it goes on until a word comes out as it was.
template <bool kForward>
void JumpBoards::findFruitful(Axis& axis, int firstWord, int lastWord) {
  Way& way = kForward ? axis.forward : axis.backward;
  const auto back = [](std::uint64_t bits, int by) { return kForward ? bits >> by : bits << by; };
  constexpr int kAhead = kForward ? 1 : -1;
  bool changed = true;
  for (int word = kForward ? lastWord : firstWord; changed || (word >= firstWord && word <= lastWord);
       word -= kAhead) {
    const std::uint64_t ahead = way.fruitful.word(word + kAhead);
    std::uint64_t passable = axis.free.word(word) & ~way.stops.word(word);
    std::uint64_t fruitful = axis.free.word(word) & way.stops.word(word);
    fruitful |= passable & (kForward ? ahead << 63U : ahead >> 63U);
    for (int by = 1; by < kWordBits; by *= 2) {
      fruitful |= passable & back(fruitful, by);
      passable &= back(passable, by);
    }
    changed = fruitful != way.fruitful.word(word);
    way.fruitful.setWord(word, fruitful);
  }
}

void JumpBoards::follow(const Edit& edit) noexcept {
  if (!edit.togglesWall) return;
  const Point at = edit.at;
  const auto repair = [&](Axis& axis, int line, int position) {
    axis.free.set(axis.free.bitAt(line, position), grid_->isFree(at));
    for (int near = std::max(line - 1, 0); near <= line + 1; ++near) {
      findStops(axis, wordAt(axis, near, std::max(position - 1, 0)), wordAt(axis, near, position + 1));
    }
  };
  repair(rows_, at.y, at.x);
  repair(columns_, at.x, at.y);
}

}  // namespace starmaze

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace starmaze {

inline constexpr int kWordBits = 64;

/// A Bitboard to read from, small enough for a loop to keep in a register.
class Bits {
 public:
  static_assert(std::endian::native == std::endian::little, "scans read words at any byte");

  Bits() = default;
  explicit Bits(const std::uint8_t* bytes) : bytes_(bytes) {}

  [[nodiscard]] bool test(int bit) const { return ((bytes_[bit >> 3] >> (bit & 7)) & 1) != 0; }

  /// The first set bit after `bit`. There must be one.
  [[nodiscard]] int nextSet(int bit) const {
    int from = bit + 1;
    std::uint64_t bits = load(from >> 3) >> (from & 7);
    while (bits == 0) [[unlikely]] {
      from = (from & ~7) + kWordBits;
      bits = load(from >> 3);
    }
    return from + std::countr_zero(bits);
  }

  /// The last set bit before `bit`. There must be one.
  [[nodiscard]] int previousSet(int bit) const {
    int from = bit - 1;
    std::uint64_t bits = load((from >> 3) - 7) << (~from & 7);
    while (bits == 0) [[unlikely]] {
      from = (from | 7) - kWordBits;
      bits = load((from >> 3) - 7);
    }
    return from - std::countl_zero(bits);
  }

  /// How far it is from `bit` to the next set bit, or any number from `limit` up if it is that far.
  [[nodiscard]] int gapAfter(int bit, int limit) const {
    for (int from = bit + 1; from - bit < limit; from = (from & ~7) + kWordBits) {
      if (const std::uint64_t bits = load(from >> 3) >> (from & 7))
        return from + std::countr_zero(bits) - bit;
    }
    return limit;
  }

  /// The same, towards the previous set bit.
  [[nodiscard]] int gapBefore(int bit, int limit) const {
    for (int from = bit - 1; bit - from < limit; from = (from | 7) - kWordBits) {
      if (const std::uint64_t bits = load((from >> 3) - 7) << (~from & 7))
        return bit - from + std::countl_zero(bits);
    }
    return limit;
  }

 private:
  // Reading at a byte instead of a word means that a short scan never straddles two loads.
  [[nodiscard]] std::uint64_t load(int byte) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes_ + byte, sizeof bits);
    return bits;
  }

  const std::uint8_t* bytes_ = nullptr;
};

/// One bit a cell, in lines (the rows of a grid, or its columns), with a border of spare bits all round.
class Bitboard {
 public:
  Bitboard() = default;
  Bitboard(int lines, int length)
      : wordsPerLine_(length / kWordBits + 2), words_(static_cast<std::size_t>(lines + 4) * wordsPerLine_) {}

  [[nodiscard]] int wordsPerLine() const { return wordsPerLine_; }
  [[nodiscard]] int bitsPerLine() const { return wordsPerLine_ * kWordBits; }
  /// `line` and `position` may each be one past either end.
  [[nodiscard]] int bitAt(int line, int position) const {
    return (line + 1) * bitsPerLine() + kWordBits + position;
  }

  [[nodiscard]] std::uint64_t word(int index) const { return words_[index]; }
  void setWord(int index, std::uint64_t bits) { words_[index] = bits; }
  /// `bit` is a multiple of 8.
  void setByte(int bit, std::uint8_t bits) { bytes()[bit >> 3] = bits; }

  [[nodiscard]] Bits bits() const { return Bits(reinterpret_cast<const std::uint8_t*>(words_.data())); }
  void set(int bit, bool value) {
    std::uint8_t& byte = bytes()[bit >> 3];
    byte = static_cast<std::uint8_t>((byte & ~(1 << (bit & 7))) | (static_cast<int>(value) << (bit & 7)));
  }

  /// Visits the set bits from `first` to `last`.
  template <class Visit>
  void forEachSet(int first, int last, Visit&& visit) const {
    for (int index = first / kWordBits; index <= last / kWordBits; ++index) {
      for (std::uint64_t bits = words_[index]; bits != 0; bits &= bits - 1) {
        const int bit = index * kWordBits + std::countr_zero(bits);
        if (bit >= first && bit <= last) visit(bit);
      }
    }
  }

 private:
  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words_.data()); }

  int wordsPerLine_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace starmaze

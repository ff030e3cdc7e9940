#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace starmaze {

inline constexpr int kWordBits = 64;

/// A Bitboard to read from, small enough for a loop to keep in registers.
class Bits {
 public:
  static_assert(std::endian::native == std::endian::little, "scans read words at any byte");

  Bits() = default;
  Bits(const std::uint64_t* words, const std::uint64_t* summary) : words_(words), summary_(summary) {}

  [[nodiscard]] bool test(int bit) const { return ((words_[bit >> 6] >> (bit & 63)) & 1U) != 0; }

  /// The first set bit after `bit`. There must be one.
  [[nodiscard]] int nextSet(int bit) const {
    const int from = bit + 1;
    if (const std::uint64_t near = upFrom(words_, from); near != 0) return from + std::countr_zero(near);
    int word = (from >> 6) + 1;
    while (upFrom(summary_, word) == 0) [[unlikely]]
      word += kSureBits;
    word += std::countr_zero(upFrom(summary_, word));
    return word * kWordBits + std::countr_zero(words_[word]);
  }

  /// The last set bit before `bit`. There must be one.
  [[nodiscard]] int previousSet(int bit) const {
    const int from = bit - 1;
    if (const std::uint64_t near = downFrom(words_, from); near != 0) return from - std::countl_zero(near);
    int word = (from >> 6) - 1;
    while (downFrom(summary_, word) == 0) [[unlikely]]
      word -= kSureBits;
    word -= std::countl_zero(downFrom(summary_, word));
    return word * kWordBits + 63 - std::countl_zero(words_[word]);
  }

 private:
  /// A load at the nearest byte, rather than word, sees at least this far.
  static constexpr int kSureBits = 57;

  static std::uint64_t load(const std::uint64_t* words, int byte) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const std::uint8_t*>(words) + byte, sizeof bits);
    return bits;
  }
  static std::uint64_t upFrom(const std::uint64_t* words, int bit) {
    return load(words, bit >> 3) >> (bit & 7);
  }
  static std::uint64_t downFrom(const std::uint64_t* words, int bit) {
    return load(words, (bit >> 3) - 7) << (~bit & 7);
  }

  const std::uint64_t* words_ = nullptr;
  const std::uint64_t* summary_ = nullptr;
};

/// One bit a cell, in lines (the rows of a grid, or its columns), with a border of spare bits all round.
/// A summary has one bit for each word that is not zero, so that a scan down a long aisle costs no more
/// than one across a room.
class Bitboard {
 public:
  Bitboard() = default;
  Bitboard(int lines, int length)
      : wordsPerLine_(length / kWordBits + 2),
        words_(static_cast<std::size_t>(lines + 4) * wordsPerLine_),
        summary_(words_.size() / kWordBits + 3) {}

  [[nodiscard]] int wordsPerLine() const { return wordsPerLine_; }
  /// `line` and `position` may each be one past either end.
  [[nodiscard]] int bitAt(int line, int position) const {
    return ((line + 1) * wordsPerLine_ + 1) * kWordBits + position;
  }

  [[nodiscard]] Bits bits() const { return {words_.data(), &summary_[1]}; }
  [[nodiscard]] std::uint64_t word(int index) const { return words_[index]; }

  void setWord(int index, std::uint64_t bits) {
    words_[index] = bits;
    std::uint64_t& summary = summary_[index / kWordBits + 1];
    summary = with(summary, index, bits != 0);
  }
  void set(int bit, bool value) { setWord(bit / kWordBits, with(words_[bit / kWordBits], bit, value)); }
  /// Quick, but leaves the summary behind: for a board that is never scanned. `bit` is a multiple of 8.
  void setByte(int bit, std::uint8_t bits) {
    reinterpret_cast<std::uint8_t*>(words_.data())[bit >> 3] = bits;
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
  static std::uint64_t with(std::uint64_t word, int bit, bool value) {
    return (word & ~(std::uint64_t{1} << (bit & 63))) | static_cast<std::uint64_t>(value) << (bit & 63);
  }

  int wordsPerLine_ = 0;
  std::vector<std::uint64_t> words_;
  /// Starts with a spare word, which a backward scan may read.
  std::vector<std::uint64_t> summary_;
};

}  // namespace starmaze

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace starmaze {

constexpr bool isBlank(char c) { return c == ' ' || c == '\t'; }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes and returns the first `length` characters, and the blanks around them.
constexpr std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken(text.data(), length);
  text.remove_prefix(length);
  text = trim(text);
  return taken;
}

constexpr std::string_view takeFirstWord(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && !isBlank(text[length])) ++length;
  return take(text, length);
}

constexpr std::string_view takeLastWord(std::string_view& text) {
  std::size_t start = text.size();
  while (start > 0 && !isBlank(text[start - 1])) --start;
  const std::string_view word(text.data() + start, text.size() - start);
  text = trim({text.data(), start});
  return word;
}

/// `keyword` is in lower case; `word` may be in either.
constexpr bool isKeyword(std::string_view word, std::string_view keyword) {
  if (word.size() != keyword.size()) return false;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if ((word[i] | ' ') != keyword[i]) return false;
  }
  return true;
}

/// Up to 18 digits and nothing else.
constexpr std::optional<std::int64_t> wholeNumber(std::string_view word) {
  if (word.empty() || word.size() > 18) return std::nullopt;
  std::int64_t number = 0;
  for (const char digit : word) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return number;
}

/// Walks over the lines of a text that are not blank.
class Lines {
 public:
  explicit constexpr Lines(std::string_view text) : rest_(text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
  }

  /// The next line, trimmed; empty at the end.
  constexpr std::string_view next() {
    while (!rest_.empty()) {
      std::size_t length = 0;
      while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
      const std::string_view line = trim({rest_.data(), length});
      rest_.remove_prefix(length);
      if (rest_.starts_with('\r')) rest_.remove_prefix(1);
      if (rest_.starts_with('\n')) rest_.remove_prefix(1);
      ++number_;
      if (!line.empty()) return line;
    }
    return {};
  }

  /// The number of the line last read, from 1.
  [[nodiscard]] constexpr int number() const { return number_ > 0 ? number_ : 1; }

 private:
  std::string_view rest_;
  int number_ = 0;
};

}  // namespace starmaze

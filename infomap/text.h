#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace infobind {

inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
// Bytes of UTF-8 sequences count, since both C and Java allow such letters in names.
inline bool is_word_char(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// 3 if the text starts with a UTF-8 byte order mark, else 0.
unsigned mark_length(std::string_view text);

std::string_view trim(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string capitalized(std::string text);
std::string lower_case(std::string text);

inline std::string include_line(const std::string& header) {
  return "#include \"" + header + "\"\n";
}

// "; did you mean 'x'?" for the candidate nearest to a misspelt word, or "" if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <typename Value>
void append(std::vector<Value>& to, const std::vector<Value>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

}  // namespace infobind

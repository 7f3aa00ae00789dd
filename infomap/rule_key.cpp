#include "infomap/rule_key.h"

#include <array>
#include <vector>

#include "infomap/text.h"

namespace infobind {
namespace {

using Words = std::vector<std::string_view>;

// Sorts a run of words such as "int const long unsigned".
void canonicalize(Words& words) {
  constexpr std::array<std::string_view, 8> kOrder{"const", "volatile", "signed", "unsigned",
                                                   "short", "long",     "char",   "int"};
  constexpr std::array kTags{"struct", "class", "union", "enum"};
  if (words.size() > 1) std::erase_if(words, [&](auto word) { return contains(kTags, word); });
  const bool is_char = contains(words, "char");
  if (contains(words, "signed") && !is_char) {
    std::erase(words, "signed");
    if (!contains(words, "int")) words.emplace_back("int");
  }
  if (contains(words, "short") || contains(words, "long")) {
    std::erase(words, "int");
  } else if (!words.empty() && words.back() == "unsigned" && !is_char && !contains(words, "int")) {
    words.emplace_back("int");
  }
  std::ranges::stable_sort(words, {}, [&](auto word) { return std::ranges::find(kOrder, word); });
}

}  // namespace

std::string normalize_key(std::string_view key) {
  if (key != "unsigned" && key != "signed" && std::ranges::all_of(key, is_word_char)) {
    return std::string(key);
  }
  std::string normal;
  Words words;
  const auto flush = [&] {
    canonicalize(words);
    for (size_t i = 0; i < words.size(); ++i) normal.append(i == 0 ? "" : " ").append(words[i]);
    words.clear();
  };
  for (size_t at = 0; at < key.size();) {
    const auto end = static_cast<size_t>(
        std::find_if_not(key.begin() + at, key.end(), is_word_char) - key.begin());
    if (end > at) {
      words.push_back(key.substr(at, end - at));
      at = end;
      continue;
    }
    if (!is_space(key[at])) {
      flush();
      normal += key[at];
    }
    ++at;
  }
  flush();
  return normal.starts_with("::") ? normal.substr(2) : normal;
}

}  // namespace infobind

#include "infomap/rule_key.h"

#include <re2/re2.h>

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

// For each character, how many template brackets enclose it. A bracket encloses itself.
std::vector<int> depths_in(std::string_view key) {
  static const RE2 kOperator(R"(operator\s*(?:<=>|<<=?|>>=?|->|<=?|>=?))");
  std::vector<int> depths(key.size(), 0);
  int depth = 0;
  for (size_t i = 0; i < key.size(); ++i) {
    re2::StringPiece rest(key.data() + i, key.size() - i);
    if (depth == 0 && key[i] == 'o' && RE2::Consume(&rest, kOperator)) {
      i = key.size() - rest.size() - 1;
      continue;
    }
    depth += key[i] == '<' ? 1 : 0;
    depths[i] = depth;
    depth -= key[i] == '>' && depth > 0 ? 1 : 0;
  }
  return depths;
}

}  // namespace

std::string without_const(std::string key) {
  constexpr std::string_view kWord = "const";
  for (size_t at = key.find(kWord); at != std::string::npos; at = key.find(kWord, at)) {
    size_t end = at + kWord.size();
    if ((at > 0 && is_word_char(key[at - 1])) || is_word_char(key[end])) {
      at = end;
      continue;
    }
    // The space that set it apart goes with it.
    if (key[end] == ' ') {
      ++end;
    } else if (at > 0 && key[at - 1] == ' ') {
      --at;
    }
    key.erase(at, end - at);
  }
  return key;
}

std::string without_scopes(std::string key) {
  static const RE2 kScope(R"(\w+::)");
  if (contains(key, ':')) RE2::GlobalReplace(&key, kScope, "");
  return key;
}

std::string without_template_arguments(std::string_view key) {
  const std::vector<int> depths = depths_in(key);
  std::string bare;
  for (size_t i = 0; i < key.size(); ++i) {
    if (depths[i] == 0) bare += key[i];
  }
  return bare;
}

std::string without_parameters(std::string_view key) {
  const std::vector<int> depths = depths_in(key);
  for (size_t i = 0; i < key.size(); ++i) {
    if (key[i] == '(' && depths[i] == 0 && !trim(key.substr(0, i)).ends_with("operator")) {
      return std::string(trim(key.substr(0, i)));
    }
  }
  return std::string(trim(key));
}

std::string scope_of(std::string_view key) {
  const std::vector<int> depths = depths_in(key);
  for (size_t i = key.size(); i > 1; --i) {
    if (depths[i - 1] == 0 && key.substr(i - 2, 2) == "::")
      return std::string(key.substr(0, i - 2));
  }
  return "";
}

std::string template_arguments_of(std::string_view key) {
  const std::vector<int> depths = depths_in(key);
  size_t start = key.size();
  while (start > 0 && depths[start - 1] > 0) --start;
  return std::string(key.substr(start));
}

std::vector<std::string> instances_in(std::string_view key) {
  constexpr std::string_view kPunctuation = " *&:<>,()[]-";
  static const RE2 kEndsExpression(R"([;{}"'#\\\n\r]|/[/*]|\*/)");
  const std::string name = without_parameters(key);
  const std::vector<int> depths = depths_in(name);
  std::vector<std::string> instances;
  for (size_t i = 0; i < name.size(); ++i) {
    const std::string prefix = name.substr(0, i + 1);
    if (depths[i] > 0 && !is_word_char(name[i]) && !contains(kPunctuation, name[i])) return {};
    if (name[i] != '>' || depths[i] != 1) continue;
    if (std::ranges::count(prefix, '(') != std::ranges::count(prefix, ')') ||
        std::ranges::count(prefix, '[') != std::ranges::count(prefix, ']') ||
        RE2::PartialMatch(prefix, kEndsExpression)) {
      return {};
    }
    instances.push_back(prefix);
  }
  return instances;
}

std::vector<std::string> split_template_arguments(std::string_view arguments) {
  const std::vector<int> depths = depths_in(arguments);
  std::vector<std::string> parts;
  int parentheses = 0;
  for (size_t i = 1, start = 1; i < arguments.size(); ++i) {
    parentheses += (arguments[i] == '(' ? 1 : 0) - (arguments[i] == ')' ? 1 : 0);
    const bool ends_part = arguments[i] == ',' && depths[i] == 1 && parentheses == 0;
    if (!ends_part && i + 1 < arguments.size()) continue;
    if (i > start) parts.emplace_back(trim(arguments.substr(start, i - start)));
    start = i + 1;
  }
  return parts;
}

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
  normal = replace_all(std::move(normal), "(void)", "()");
  return normal.starts_with("::") ? normal.substr(2) : normal;
}

}  // namespace infobind

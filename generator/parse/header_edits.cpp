#include "generator/parse/header_edits.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool is_macro_name(std::string_view text) { return std::ranges::all_of(text, is_word_char); }

std::string on_one_line(const std::string& text) {
  return replace_all(replace_all(text, "\\\r\n", " "), "\\\n", " ");
}

// The first line of a cppText, so that the rest of it cannot add code.
std::string definition_line(const std::string& text) {
  std::string line = on_one_line(std::string(trim(text)));
  line.erase(std::min(line.find_first_of("\r\n"), line.size()));
  while (line.ends_with('\\')) line.pop_back();
  return line;
}

std::optional<std::string> rewrite(const std::string& keyword, const std::string& rest,
                                   const HeaderEdits& edits, std::set<std::string>& used) {
  std::vector<std::string> words;
  for (auto at = rest.begin(); at != rest.end();) {
    const auto start = std::find_if(at, rest.end(), is_word_char);
    at = std::find_if_not(start, rest.end(), is_word_char);
    words.emplace_back(start, at);
    if (edits.conditions.contains(words.back())) used.insert(words.back());
  }
  if (keyword == "if" || keyword == "elif") {
    const std::string condition = normalize_key(trim(rest));
    for (const auto& [text, truth] : edits.conditions) {
      if (normalize_key(text) != condition) continue;
      used.insert(text);
      return fmt::format("#{} {} ", keyword, truth ? 1 : 0);
    }
  }
  if (words.empty() || (keyword != "define" && keyword != "undef")) return {};
  const std::string& name = words.front();
  if (const auto found = edits.definitions.find(name);
      keyword == "define" && found != edits.definitions.end()) {
    used.insert(name);
    return definition_line(found->second) + " ";
  }
  const auto forced = edits.conditions.find(name);
  if (forced != edits.conditions.end() && forced->second == (keyword == "undef")) return "";
  return {};
}

}  // namespace

std::string preamble_for(const HeaderEdits& edits) {
  std::string text;
  for (const auto& [name, truth] : edits.conditions) {
    if (!is_macro_name(name) || std::isdigit(static_cast<unsigned char>(name[0])) != 0) continue;
    text += truth ? fmt::format("#ifndef {0}\n#define {0} 1\n#endif\n", name)
                  : fmt::format("#undef {}\n", name);
  }
  return text;
}

std::string apply_edits(std::string_view text, const HeaderEdits& edits,
                        std::set<std::string>& used) {
  // A directive, through continued lines and closed comments, up to a comment that stays open.
  static const RE2 kDirective(
      R"re((?m)^(?:\xEF\xBB\xBF)?[ \t]*(#[ \t]*(\w+)((?:\\\r?\n|"(?:[^"\\\n]|\\.)*"|)re"
      R"re(/\*(?:[^*\n]|\*+[^*/\n])*\*+/|[^/\r\n]|/[^*/\r\n])*)))re",
      RE2::Latin1);
  static const RE2 kComment(R"(/\*.*?\*/)", RE2::Latin1);
  std::string edited;
  size_t copied = 0;
  re2::StringPiece remaining(text.data(), text.size());
  re2::StringPiece directive;
  std::string keyword;
  std::string rest;
  while (RE2::FindAndConsume(&remaining, kDirective, &directive, &keyword, &rest)) {
    const auto lines = static_cast<size_t>(std::ranges::count(rest, '\n'));
    RE2::GlobalReplace(&rest, kComment, " ");
    const auto replacement = rewrite(keyword, on_one_line(rest), edits, used);
    if (!replacement) continue;
    const auto start = static_cast<size_t>(directive.data() - text.data());
    edited.append(text.substr(copied, start - copied)).append(*replacement).append(lines, '\n');
    copied = start + directive.size();
  }
  return edited.append(text.substr(copied));
}

}  // namespace infobind

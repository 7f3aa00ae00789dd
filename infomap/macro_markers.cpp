#include "infomap/macro_markers.h"

#include <re2/re2.h>

namespace infobind {
namespace {

// Any of the other fields shows that the word is a real macro or type.
bool is_marker(const Info& rule) {
  return rule.annotations && !rule.java_names && !rule.cpp_types && !rule.cpp_text &&
         !rule.value_types && !rule.pointer_types;
}

}  // namespace

MarkedDefinition split_markers(const std::string& cpp_text, InfoMap& map) {
  static const RE2 kHead(R"((\s*#\s*define\s+\w+(?:\([^)]*\))?))");
  static const RE2 kWord(R"((\s+(\w+)(?:\([^()]*\))?))");
  // The parser needs these, and sees for itself what they say.
  static const RE2 kKeyword(
      "const(eval|expr|init)?|explicit|extern|final|inline|noexcept|override|static|virtual|"
      "volatile");
  MarkedDefinition split;
  re2::StringPiece rest(cpp_text);
  if (!RE2::Consume(&rest, kHead, &split.text)) return {cpp_text, {}};
  for (std::string whole, word; RE2::Consume(&rest, kWord, &whole, &word);) {
    const Info& rule = map.find({word});
    if (is_marker(rule) && !RE2::FullMatch(word, kKeyword)) {
      split.markers.push_back(&rule);
    } else {
      split.text += whole;
    }
  }
  split.text.append(rest.data(), rest.size());
  return split;
}

}  // namespace infobind

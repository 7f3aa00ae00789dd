#include "generator/model/type_text.h"

#include "infomap/text.h"

namespace infobind {

TypePtr read_type_text(std::string_view text) {
  constexpr std::string_view kConst = "const";
  text = trim(text);
  const auto without_last = [&](size_t count) {
    return read_type_text(text.substr(0, text.size() - count));
  };
  if (text.ends_with("&&")) return rvalue_reference_to(without_last(2));
  if (text.ends_with('&')) return reference_to(without_last(1));
  if (text.ends_with('*')) return pointer_to(without_last(1));
  // In a declarator such as "const char* (*)(int)", const qualifies only a part.
  if (text.size() > kConst.size() && !text.ends_with(')') && !text.ends_with(']')) {
    if (text.ends_with(kConst) && !is_word_char(text[text.size() - kConst.size() - 1])) {
      return with_const(*without_last(kConst.size()));
    }
    if (text.starts_with(kConst) && is_space(text[kConst.size()])) {
      return with_const(*read_type_text(text.substr(kConst.size())));
    }
  }
  return named_type(std::string(text));
}

}  // namespace infobind

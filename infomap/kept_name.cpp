#include "infomap/kept_name.h"

#include <re2/re2.h>

#include "infomap/text.h"

namespace infobind {

std::optional<KeptName> parse_kept_name(const std::string& text) {
  static const RE2 kEntry(R"((#?[\w$\pL]+)(?:\[(#?[\w$\pL]+(?:,#?[\w$\pL]+)*)\])?)");
  KeptName kept;
  std::string index;
  if (!RE2::FullMatch(replace_all(text, " ", ""), kEntry, &kept.name, &index)) return {};
  if (!index.empty()) kept.index = split(index, ',');
  return kept;
}

}  // namespace infobind

#pragma once

#include <set>
#include <string>
#include <string_view>

#include "generator/parse/parse_request.h"

namespace infobind {

// Directives to put before the #includes.
std::string preamble_for(const HeaderEdits& edits);

// Rewrites the directives that `edits` name, and moves no line. Adds the keys that the text
// mentions to `used`.
std::string apply_edits(std::string_view text, const HeaderEdits& edits,
                        std::set<std::string>& used);

}  // namespace infobind

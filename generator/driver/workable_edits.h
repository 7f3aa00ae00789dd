#pragma once

#include "generator/parse/parser.h"

namespace infobind {

// Parses the headers. Where forcing a condition makes valid headers invalid, as is common in
// presets written for a parser without a preprocessor, it is taken out of `request` and put in
// `dropped`.
std::optional<ParseResult> parse_with_workable_edits(ParseRequest& request,
                                                     std::map<std::string, Diagnostic>& dropped,
                                                     Diagnostics& diagnostics);

}  // namespace infobind

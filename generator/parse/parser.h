#pragma once

#include <optional>
#include <set>
#include <string>

#include "generator/parse/parse_request.h"

namespace infobind {

struct ParseResult {
  Model model;
  // The keys of HeaderEdits that a header mentions.
  std::set<std::string> used_edits;
};

// Reads the headers as C++, or as C where they are not valid C++.
std::optional<ParseResult> parse_headers(const ParseRequest& request, Diagnostics& diagnostics);

// Whether that would succeed, at a fraction of its cost where the request has edits.
bool can_parse(const ParseRequest& request, Diagnostics& diagnostics);

std::string parser_version();

}  // namespace infobind

#pragma once

#include "generator/parse/parser.h"
#include "generator/toolchain/compiler.h"
#include "infomap/info_map.h"

namespace infobind {

// What the preset and its rules ask of the parser. It refers to `map`.
ParseRequest request_for(const Preset& preset, const BuildSettings& settings, InfoMap& map);

// clang takes much of C for C++ that other compilers refuse, so the glue's compiler has a say in
// the language too. The conditions in `harmful` are not forced, and it receives any others that
// break the headers: finding one takes many parses, which a child preset need not repeat.
std::optional<ParseResult> read_headers(ParseRequest request, HeaderReader& compiler, InfoMap& map,
                                        std::set<std::pair<std::string, bool>>& harmful,
                                        Diagnostics& diagnostics);

}  // namespace infobind

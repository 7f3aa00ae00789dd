#pragma once

#include "generator/parse/parser.h"
#include "generator/toolchain/compiler.h"
#include "infomap/info_map.h"

namespace infobind {

// What the preset and its rules ask of the parser. It refers to `map`.
ParseRequest request_for(const Preset& preset, const BuildSettings& settings, InfoMap& map);

// clang takes much of C for C++ that other compilers refuse, so the glue's compiler has a say in
// the language too.
std::optional<ParseResult> read_headers(ParseRequest request, HeaderReader& compiler, InfoMap& map,
                                        Diagnostics& diagnostics);

}  // namespace infobind

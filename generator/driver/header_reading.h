#pragma once

#include "generator/driver/reading.h"
#include "generator/toolchain/compiler.h"
#include "infomap/info_map.h"

namespace infobind {

// What the preset and its rules ask of the parser. It refers to `map`.
ParseRequest request_for(const Preset& preset, const BuildSettings& settings, InfoMap& map);

struct ReadingContext {
  HeaderReader& compiler;
  InfoMap& map;
  const BuildCache& cache;
  // It changes with what the compiler sees of the headers.
  std::string preprocessed_key;
  // These conditions are not forced, and it receives any others that break the headers: finding one
  // takes many parses, which a child preset need not repeat.
  std::set<std::pair<std::string, bool>>& harmful;
};

// From the cache, if it can.
Reading read_headers(ParseRequest request, const ReadingContext& context, Diagnostics& diagnostics);

}  // namespace infobind

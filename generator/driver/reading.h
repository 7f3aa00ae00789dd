#pragma once

#include "generator/parse/parser.h"
#include "generator/toolchain/build_cache.h"

namespace infobind {

// All that comes of reading a preset's headers. Few rules have a say in it.
struct Reading {
  // Absent if they cannot be read.
  std::optional<ParseResult> parsed;
  FileHashes headers;
  // The conditions that were not forced, each with the error that it causes.
  std::map<std::string, Diagnostic> dropped;
  std::vector<Diagnostic> problems;
  // Each macro that the parser asked about, with the types that the rules gave it.
  std::map<std::string, std::vector<std::string>> macro_signatures;
};

// It changes with all of a request but its macros' signatures, which only a parse can ask for.
std::string key_of_request(const ParseRequest& request);

// Absent if the cache has none, or if a header or a macro's signature has changed since.
std::optional<Reading> load_reading(const BuildCache& cache, const std::string& key,
                                    const ParseRequest& request);
void store_reading(const BuildCache& cache, const std::string& key, const Reading& reading);

}  // namespace infobind

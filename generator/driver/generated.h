#pragma once

#include "generator/bind/binder.h"
#include "generator/model/verdict.h"
#include "generator/toolchain/build_cache.h"

namespace infobind {

// All that a build, or a preset that inherits it, needs of a binding.
struct Generated {
  // That of its global class.
  std::string name;
  std::string library;
  Language language = Language::Cpp;
  // "12 bound, 1 skipped, 0 rules unused"
  std::string summary;
  std::vector<Diagnostic> diagnostics;
  Surroundings exports;
  FileHashes headers;
  // What `name_culprits` needs. It stays text, since few runs read it.
  std::string origins;
  // With "report.json". Empty where only the plan was asked for.
  Files sources;
};

// Absent if the cache has none, or if a header has changed since.
std::optional<Generated> load_generated(const BuildCache& cache, const std::string& key,
                                        bool with_exports);
void store_generated(const BuildCache& cache, const std::string& key, const Generated& generated);

// By the hash of each question.
using Verdicts = std::map<std::string, Verdict>;

Verdicts load_verdicts(const BuildCache& cache, const std::string& key);
void store_verdicts(const BuildCache& cache, const std::string& key, const Verdicts& verdicts);

}  // namespace infobind

#pragma once

#include "generator/model/model.h"
#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/scratch_folder.h"
#include "generator/toolchain/settings.h"

// The C and C++ compilers that build the glue.
namespace infobind {

// With the flags for a file that includes the bound headers. The user's own override `level`.
Command library_compiler(const BuildSettings& settings, Language language,
                         const char* level = "-O2");

// What those compilers make of a preset's headers. For one thread at a time.
class HeaderReader {
 public:
  HeaderReader(const BuildSettings& settings, const BuildCache& cache)
      : settings_(settings), cache_(cache) {}

  // Has one check the headers. On success, the output is what it sees of them, with their macro
  // definitions.
  Outcome read(Language language, const std::vector<Setting>& headers);
  // It changes with what they see of the headers, in either language.
  std::string key_of_preprocessed(const std::vector<Setting>& headers);

 private:
  Command compiler_for(Language language, const std::vector<Setting>& headers) const;
  const Outcome& preprocessed(const Command& compiler);

  const BuildSettings& settings_;
  const BuildCache& cache_;
  ScratchFolder scratch_;
  std::map<Command, Outcome> preprocessed_;
};

bool can_include(const BuildSettings& settings, const std::string& header);

}  // namespace infobind

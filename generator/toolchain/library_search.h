#pragma once

#include "generator/toolchain/object_file.h"
#include "generator/toolchain/scratch_folder.h"
#include "generator/toolchain/settings.h"

namespace infobind {

// Asks the linker which files it would open, so that it sees through scripts such as libc.so.
class LibrarySearch {
 public:
  explicit LibrarySearch(const BuildSettings& settings) : settings_(settings) {}

  struct Result {
    // The one that found the files.
    std::string flag;
    std::vector<ObjectFile> files{};
    // The linker's, where there are none.
    std::string errors{};
  };

  // Each flag is like "-lz", or a path.
  Result first_found(const std::vector<std::string>& flags) const;
  // Those that the compiler links by itself, such as libc. Throws a Failure if it cannot link.
  std::vector<ObjectFile> implicit_libraries() const;

 private:
  Result traced(const Command& inputs, const Command& folders) const;
  Result for_target(const std::string& flag) const;

  const BuildSettings& settings_;
  ScratchFolder scratch_;
};

}  // namespace infobind

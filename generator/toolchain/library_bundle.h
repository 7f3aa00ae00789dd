#pragma once

#include <map>
#include <set>

#include "generator/toolchain/object_file.h"
#include "generator/toolchain/settings.h"

namespace infobind {

struct BundledLibrary {
  // The name that the loader knows it by.
  std::string name;
  ObjectFile file;
};

// Chooses the shared libraries that travel in a jar.
class LibraryBundle {
 public:
  LibraryBundle(const BuildSettings& settings, Diagnostics& diagnostics);

  // Takes a library with those that it needs, unless it stays where it is installed. Returns its
  // name in the jar, or "".
  std::string offer(const ObjectFile& library);
  // The library that `user` asks the loader for by this name, if it can be found.
  std::optional<ObjectFile> find(const std::string& name, const ObjectFile& user) const;
  std::optional<ObjectFile> find_installed(const std::string& name) const {
    return find_in(compiler_folders_, name);
  }

  // Each comes after those that it needs.
  std::vector<BundledLibrary> libraries;

 private:
  void add(const ObjectFile& library, const std::string& name, std::vector<std::string> folders);
  std::optional<ObjectFile> find_in(const std::vector<std::string>& folders,
                                    const std::string& name) const;
  std::vector<std::string> portable_run_path(const ObjectFile& library) const;

  const BuildSettings& settings_;
  Diagnostics& diagnostics_;
  std::vector<std::string> compiler_folders_;
  // The folders whose libraries stay.
  std::set<std::string> installed_;
  std::vector<std::string> bundled_folders_;
  std::map<std::string, std::filesystem::path> files_by_name_;
};

}  // namespace infobind

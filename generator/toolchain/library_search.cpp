#include "generator/toolchain/library_search.h"

#include <fmt/core.h>

#include <set>

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {

LibrarySearch::Result LibrarySearch::traced(const Command& inputs, const Command& folders) const {
  const Outcome link =
      run(settings_.cpp_compiler + Command{"-shared", "-Wl,--trace", "-o", scratch_ / "probe.so"} +
          folders + inputs);
  Result result{inputs.back()};
  if (!link.succeeded) {
    result.errors = link.errors;
    return result;
  }
  std::set<std::string> seen;
  for (const std::string& line : split(link.output, '\n')) {
    if (!line.ends_with(".o") && seen.insert(line).second && is_object_file(line))
      result.files.push_back(read_object_file(line));
  }
  return result;
}

// GNU's linkers take ELF and PE archives of one machine for each other.
LibrarySearch::Result LibrarySearch::for_target(const std::string& flag) const {
  const Command all_folders = settings_.search_flags();
  for (Command folders = all_folders;;) {
    Result result = traced({"-nostdlib", flag}, folders);
    if (result.files.size() != 1) return result;
    const ObjectFile& file = result.files.front();
    if (folders != all_folders && !file.is_shared) result.flag = file.path;
    const auto has_it = [&](const std::string& folder) {
      return identity_of(folder.substr(2)) == identity_of(file.path.parent_path());
    };
    if (file.target == nullptr || file.target == settings_.target ||
        std::erase_if(folders, has_it) == 0) {
      return result;
    }
  }
}

LibrarySearch::Result LibrarySearch::first_found(const std::vector<std::string>& flags) const {
  Result result;
  for (const std::string& flag : flags) {
    result = for_target(flag);
    if (!result.files.empty()) break;
  }
  return result;
}

std::vector<ObjectFile> LibrarySearch::implicit_libraries() const {
  Result result = traced({"-xc", "/dev/null", "-lm"}, settings_.search_flags());
  if (result.errors.empty()) return std::move(result.files);
  throw Failure(fmt::format("'{}' cannot link a library: {}", settings_.cpp_compiler.front(),
                            trim(result.errors)));
}

}  // namespace infobind

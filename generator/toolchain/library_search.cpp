#include "generator/toolchain/library_search.h"

#include <fmt/core.h>

#include <set>

#include "infomap/text.h"

namespace infobind {

LibrarySearch::Result LibrarySearch::traced(const Command& inputs) const {
  const Outcome link =
      run(settings_.cpp_compiler + Command{"-shared", "-Wl,--trace", "-o", scratch_ / "probe.so"} +
          settings_.search_flags() + inputs);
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

LibrarySearch::Result LibrarySearch::first_found(const std::vector<std::string>& flags) const {
  Result result;
  for (const std::string& flag : flags) {
    result = traced({"-nostdlib", flag});
    if (!result.files.empty()) break;
  }
  return result;
}

std::vector<ObjectFile> LibrarySearch::implicit_libraries() const {
  Result result = traced({"-xc", "/dev/null", "-lm"});
  if (result.errors.empty()) return std::move(result.files);
  throw Failure(fmt::format("'{}' cannot link a library: {}", settings_.cpp_compiler.front(),
                            trim(result.errors)));
}

}  // namespace infobind

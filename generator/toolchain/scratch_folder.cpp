#include "generator/toolchain/scratch_folder.h"

#include <fmt/core.h>

#include <cstdlib>
#include <cstring>

#include "generator/toolchain/interruption.h"
#include "infomap/diagnostics.h"

namespace infobind {

ScratchFolder::ScratchFolder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path() / "infobind-XXXXXX");
  const std::scoped_lock lock(leftovers().lock);
  if (mkdtemp(name.data()) == nullptr) {
    throw Failure(fmt::format("cannot create '{}': {}", name, std::strerror(errno)));
  }
  path_ = name;
  leftovers().folders.insert(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  const std::scoped_lock lock(leftovers().lock);
  leftovers().folders.erase(path_);
}

std::set<std::string> files_under(const std::filesystem::path& folder) {
  std::set<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.insert(entry.path().lexically_relative(folder));
  }
  return files;
}

}  // namespace infobind

#include "generator/toolchain/scratch_folder.h"

#include <fmt/core.h>

#include <cstdlib>
#include <cstring>

#include "infomap/diagnostics.h"

namespace infobind {

ScratchFolder::ScratchFolder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path() / "infobind-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    throw Failure(fmt::format("cannot create '{}': {}", name, std::strerror(errno)));
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace infobind

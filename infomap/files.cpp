#include "infomap/files.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include "infomap/diagnostics.h"

namespace infobind {

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream in(path, std::ios::binary);
  int cause = in ? 0 : errno;
  if (in && std::filesystem::is_directory(path)) cause = EISDIR;
  if (cause != 0) {
    throw Failure(fmt::format("cannot read '{}': {}", path.string(), std::strerror(cause)));
  }
  std::ostringstream contents;
  contents << in.rdbuf();
  return std::move(contents).str();
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  std::ofstream out(path, std::ios::binary);
  out.write(contents.data(), static_cast<std::streamsize>(contents.size()));
  out.close();
  if (!out) {
    throw Failure(fmt::format("cannot write '{}': {}", path.string(),
                              error ? error.message() : std::strerror(errno)));
  }
}

std::string identity_of(const std::filesystem::path& path) {
  return std::filesystem::weakly_canonical(std::filesystem::current_path() / path).string();
}

}  // namespace infobind

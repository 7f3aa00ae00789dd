#include "generator/emit/files.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "infomap/text.h"

namespace infobind {

std::string content_hash(std::string_view contents) {
  const XXH128_hash_t hash = XXH3_128bits(contents.data(), contents.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string java_file_of(const std::string& qualified_name) {
  return "java/" + replace_all(qualified_name, ".", "/") + ".java";
}

}  // namespace infobind

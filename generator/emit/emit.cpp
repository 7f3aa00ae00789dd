#include "generator/emit/emit.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "generator/emit/c_glue.h"
#include "generator/emit/java_class.h"
#include "generator/emit/jni.h"

namespace infobind {

std::string content_hash(std::string_view contents) {
  const XXH128_hash_t hash = XXH3_128bits(contents.data(), contents.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

Files emit(const Plan& plan) {
  Files files;
  emit_c_glue(plan, files);
  const size_t parts = emit_jni_parts(plan, files);
  // Java and glue both carry it, so that a stale library is refused at load.
  std::string hashes;
  for (const auto& file : files) hashes += content_hash(file.second);
  const std::string checksum = "0x" + content_hash(hashes).substr(0, 15) + "L";
  emit_jni_descriptor(plan, parts, checksum, files);
  emit_java(plan, checksum, files);
  return files;
}

}  // namespace infobind

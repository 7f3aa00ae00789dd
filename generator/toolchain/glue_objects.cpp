#include "generator/toolchain/glue_objects.h"

#include <re2/re2.h>

#include "generator/emit/c_glue.h"
#include "generator/toolchain/compiler.h"
#include "generator/toolchain/jdk.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

const std::string kObject = "object";

// Adds a source, and the generated headers that it includes.
void add_with_includes(const std::string& path, const Files& sources, Files& found) {
  static const RE2 kInclude(R"x((?m)^#include "([^"]+)")x");
  const auto source = sources.find(path);
  if (source == sources.end() || !found.insert(*source).second) return;
  re2::StringPiece rest(source->second);
  for (std::string name; RE2::FindAndConsume(&rest, kInclude, &name);)
    add_with_includes((std::filesystem::path(path).parent_path() / name).lexically_normal(),
                      sources, found);
}

}  // namespace

GlueObjects::GlueObjects(const GlueInputs& inputs, const std::filesystem::path& scratch)
    : in_(inputs) {
  std::vector<std::string> sources;
  for (const auto& [path, text] : in_.sources) {
    if (!path.ends_with(".c") && !path.ends_with(".cpp")) continue;
    sources.push_back(path);
  }
  // Of the copies of an inline function the linker takes the first, which should be the fastest.
  std::ranges::stable_sort(
      sources, {}, [](const std::string& path) { return path.ends_with(kInstancesEnding); });
  for (const std::string& path : sources) files_.push_back(scratch / (path + ".o"));
  std::ranges::stable_sort(sources, std::greater(), [&](const std::string& path) {
    return std::pair(path.starts_with("c/"), in_.sources.at(path).size());
  });
  for (const std::string& path : sources) {
    const Command compiler = compiler_for(path);
    const std::string object = scratch / (path + ".o");
    Files needed;
    add_with_includes(path, in_.sources, needed);
    std::string key = key_for(needed, compiler, path.starts_with("c/"));
    if (const std::optional<Files> kept = in_.cache.load(key)) {
      write_file(object, kept->at(kObject));
      continue;
    }
    for (const auto& [name, text] : needed) write_file(scratch / name, text);
    commands_.push_back(compiler + Command{"-c", scratch / path, "-o", object});
    keys_.push_back(std::move(key));
  }
}

void GlueObjects::keep(size_t command) const {
  if (in_.cache.is_on())
    in_.cache.store(keys_[command], {{kObject, read_file(commands_[command].back())}});
}

std::string GlueObjects::key_for(const Files& sources, const Command& compiler, bool has_headers) {
  if (!in_.cache.is_on()) return "";
  // This shows the compiler's version, and what it makes of a flag such as -march=native.
  const auto [identity, is_new] = identities_.try_emplace(compiler);
  if (is_new)
    identity->second = run(compiler + Command{"-###", "-xc", "-S", "/dev/null", "-o", "-"}).errors;
  return key_of({kObject, key_of(compiler), identity->second, key_of(sources),
                 has_headers ? in_.headers_key : ""});
}

Command GlueObjects::compiler_for(const std::string& source) const {
  if (source.starts_with("jni/")) {
    const std::filesystem::path jdk = find_jdk();
    // The JNI functions only shuffle arguments, so more optimisation buys nothing.
    return in_.settings.c_compiler +
           Command{"-O1",
                   "-foptimize-sibling-calls",
                   "-fPIC",
                   "-fvisibility=hidden",
                   "-I" + (jdk / "include").string(),
                   "-I" + (jdk / "include/linux").string()} +
           user_flags("CFLAGS", *in_.settings.target);
  }
  if (source == "c/infobind_catch.cpp" || source == "c/infobind_print.cpp") {
    return in_.settings.cpp_compiler + Command{"-O1", "-fPIC", "-fvisibility=hidden"} +
           in_.settings.linker_flags + user_flags("CXXFLAGS", *in_.settings.target);
  }
  // They are most of a large binding, and mostly a few instructions each.
  if (source.ends_with(kInstancesEnding))
    return library_compiler(in_.settings, in_.language, "-O1");
  return library_compiler(in_.settings, in_.language);
}

}  // namespace infobind

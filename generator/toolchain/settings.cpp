#include "generator/toolchain/settings.h"

#include <fmt/core.h>

#include "infomap/text.h"

namespace infobind {
namespace {

void add_package(const Setting& package, BuildSettings& settings, Diagnostics& diagnostics) {
  const Command base = tool("PKG_CONFIG", "pkg-config");
  const Outcome compile = run(base + Command{"--cflags", package.value});
  const Outcome link = run(base + Command{"--libs-only-L", "--libs-only-l", package.value});
  if (!compile.succeeded || !link.succeeded) {
    diagnostics.error(package.location, fmt::format("pkg-config cannot find '{}'", package.value));
    return;
  }
  append(settings.compile_flags, words_of(compile.output));
  for (const std::string& word : words_of(link.output)) {
    if (word.starts_with("-L")) settings.installed_folders.push_back(word.substr(2));
    if (word.starts_with("-l")) settings.links.push_back({word.substr(2), package.location});
  }
}

void choose_standards(const std::vector<Setting>& names, BuildSettings& settings) {
  bool names_c = false;
  for (const Setting& name : names) {
    if (name.value.starts_with("cpp")) {
      settings.cpp_standard = "gnu++" + name.value.substr(3);
      settings.names_cpp_standard = true;
    } else {
      settings.c_standard = "gnu" + name.value.substr(1);
      names_c = true;
    }
  }
  if (names_c && !settings.names_cpp_standard) settings.cpp_standard.clear();
}

}  // namespace

std::vector<std::string> BuildSettings::search_flags() const {
  std::vector<std::string> flags;
  for (const std::string& folder : bundled_folders + installed_folders)
    flags.push_back("-L" + folder);
  return flags;
}

BuildSettings settings_for(const Platform& platform, const std::vector<std::string>& quote_folders,
                           Diagnostics& diagnostics) {
  BuildSettings settings;
  // Joined to its option, a value cannot be taken for another option or for a response file.
  const auto folder = [](const std::string& path) { return path == "-" ? "./-" : path; };
  for (const std::string& path : quote_folders)
    settings.compile_flags.push_back("-iquote" + folder(path));
  for (const Setting& path : platform.includepath)
    settings.compile_flags.push_back("-I" + folder(path.value));
  for (const Setting& define : platform.define)
    settings.compile_flags.push_back("-D" + define.value);
  for (const Setting& path : platform.linkpath) settings.bundled_folders.push_back(path.value);
  settings.links = platform.link;
  for (const Setting& package : platform.pkgconfig) add_package(package, settings, diagnostics);
  choose_standards(platform.compiler, settings);
  return settings;
}

}  // namespace infobind

#include "generator/toolchain/pkg_config.h"

#include <fmt/core.h>

#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// An archive does not bring the libraries that it needs, as a shared library does.
bool links_an_archive(const std::vector<Argument>& arguments, const Command& own_folders) {
  Command folders;
  for (const auto& [name, value] : arguments) {
    if (name == "-L") folders.push_back(value);
  }
  append(folders, own_folders);
  return std::ranges::any_of(arguments, [&](const Argument& argument) {
    if (argument.value.ends_with(".a")) return true;
    if (argument.name != "-l") return false;
    for (const fs::path folder : folders) {
      if (fs::exists(folder / ("lib" + argument.value + ".so"))) return false;
      if (fs::exists(folder / ("lib" + argument.value + ".a"))) return true;
    }
    return false;
  });
}

}  // namespace

PackageFlags ask_pkg_config(const Command& program, const Setting& package,
                            Diagnostics& diagnostics) {
  bool has_failed = false;
  const auto ask = [&](const Command& options) {
    if (has_failed) return Command{};
    const Outcome answer = run(program + options + Command{package.value});
    has_failed = !answer.succeeded;
    if (has_failed) {
      diagnostics.error(package.location,
                        fmt::format("pkg-config cannot find '{}': {}", package.value,
                                    split(trim(answer.errors + answer.output), '\n').front()));
    }
    return words_of(answer.output);
  };
  PackageFlags flags{ask({"--cflags"}), arguments_of(ask({"--libs"}), ".")};
  if (links_an_archive(flags.link, ask({"--variable=libdir"}))) {
    flags.link = arguments_of(ask({"--static", "--libs"}), ".");
  }
  return flags;
}

}  // namespace infobind

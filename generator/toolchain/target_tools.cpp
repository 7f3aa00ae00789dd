#include "generator/toolchain/target_tools.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

Command words_in(const std::string& variable) {
  const char* value = std::getenv(variable.c_str());
  return words_of(value != nullptr ? value : "");
}

// Empty if the variable is not set.
Command program_in(const std::string& variable) {
  return words_in(variable).empty() ? Command{} : tool(variable.c_str(), "");
}

std::string own_variable(const std::string& variable, const Target& target) {
  return variable + "_" + replace_all(std::string(target.name), "-", "_");
}

std::string platform_names() {
  std::vector<std::string> names;
  names.reserve(kTargets.size());
  for (const Target& target : kTargets) names.emplace_back(target.name);
  return join(names, ", ");
}

const Target& target_named(std::string_view name) {
  const auto* found = std::ranges::find(kTargets, name, &Target::name);
  if (found != kTargets.end()) return *found;
  throw Failure(fmt::format("cannot build for '{}'; the platforms are {}", name, platform_names()));
}

// Null for one that is not supported.
const Target* target_in(const std::string& macros) {
  const auto has = [&](const std::string& name) {
    return macros.find("#define " + name + " ") != std::string::npos;
  };
  const bool is_linux = has("__linux__") && has("__LP64__") && !has("__ANDROID__");
  if (!is_linux && !has("__MINGW64__")) return nullptr;
  const auto format = is_linux ? Target::Format::Elf : Target::Format::Pe;
  if (has("__x86_64__")) return find_target(format, Target::Machine::X64);
  return has("__AARCH64EL__") ? find_target(format, Target::Machine::Arm64) : nullptr;
}

const Target* target_built_by(const Command& compiler) {
  static std::map<Command, const Target*> known;
  if (!known.contains(compiler))
    known[compiler] = target_in(output_of(compiler + Command{"-dM", "-E", "-xc", "/dev/null"}));
  return known.at(compiler);
}

// Null if the variable is not set.
const Target* target_of_variable(const std::string& variable) {
  const Command compiler = program_in(variable);
  if (compiler.empty()) return nullptr;
  if (const Target* target = target_built_by(compiler)) return target;
  throw Failure(fmt::format("{} is '{}', which builds for none of the platforms: {}", variable,
                            join(compiler, " "), platform_names()));
}

const Target& default_target() {
  const Target* of_c = target_of_variable("CC");
  const Target* of_cpp = target_of_variable("CXX");
  if (of_c != nullptr && of_cpp != nullptr && of_c != of_cpp)
    throw Failure(fmt::format("CC builds for {}, but CXX for {}", of_c->name, of_cpp->name));
  if (of_cpp != nullptr) return *of_cpp;
  return of_c != nullptr ? *of_c : host_target();
}

Command compiler_for(const Target& target, const std::string& variable, const std::string& usual,
                     const std::string& cross) {
  const std::string own = own_variable(variable, target);
  if (const Target* built = target_of_variable(own)) {
    if (built == &target) return program_in(own);
    throw Failure(fmt::format("{} builds for {}", own, built->name));
  }
  if (target_of_variable(variable) == &target) return program_in(variable);
  return {&target == &host_target() ? usual : fmt::format("{}-{}", target.triple, cross)};
}

Command pkg_config_for(const Target& target) {
  for (const std::string& variable : Command{own_variable("PKG_CONFIG", target), "PKG_CONFIG"}) {
    if (Command chosen = program_in(variable); !chosen.empty()) return chosen;
  }
  if (&target == &host_target() || std::getenv("PKG_CONFIG_LIBDIR") != nullptr)
    return {"pkg-config"};
  return {"env",
          fmt::format("PKG_CONFIG_LIBDIR=/usr/lib/{0}/pkgconfig:/usr/{0}/lib/pkgconfig:"
                      "/usr/share/pkgconfig",
                      target.triple),
          "pkg-config"};
}

std::vector<std::string> system_include_folders(const TargetTools& tools) {
  const ScratchFolder scratch;
  write_file(scratch / "probe.cpp", "#include <cstdlib>\n");
  const Outcome outcome = run(Command{"env", "LC_ALL=C"} + tools.cpp_compiler +
                              Command{"-v", "-E", scratch / "probe.cpp"});
  std::string list;
  if (!outcome.succeeded ||
      !RE2::PartialMatch(outcome.errors, R"((?s)<\.\.\.> search starts here:\n(.*)\nEnd of search)",
                         &list)) {
    throw Failure(fmt::format("building for {} needs '{}' with its sysroot; install {}, or set {}",
                              tools.target->name, tools.cpp_compiler.front(), tools.target->package,
                              own_variable("CXX", *tools.target)));
  }
  return split(list, '\n');
}

Command parser_flags_for(const TargetTools& tools) {
  // Debian's libclang finds its own headers, such as stddef.h, only for Linux.
  Command flags{fmt::format("--target={}", tools.target->triple), "-nostdlibinc",
                "-idirafter" INFOBIND_CLANG_HEADERS};
  for (const std::string& line : system_include_folders(tools)) {
    const std::string folder = identity_of(std::string(trim(line)));
    // Those lie between the other two kinds, and replace the compiler's own.
    if (RE2::PartialMatch(folder, R"(/c\+\+(/|$))")) {
      flags.push_back("-stdlib++-isystem" + folder);
    } else if (!RE2::PartialMatch(folder, "/(gcc(-cross)?|clang)/.*/include(-fixed)?$")) {
      flags.push_back("-idirafter" + folder);
    }
  }
  return flags;
}

TargetTools tools_of(const Target& target) {
  TargetTools tools{&target, compiler_for(target, "CC", "cc", "gcc"),
                    compiler_for(target, "CXX", "c++", "g++"), pkg_config_for(target)};
  if (&target != &host_target()) tools.parser_flags = parser_flags_for(tools);
  return tools;
}

}  // namespace

const Target& host_target() { return target_named(INFOBIND_PLATFORM); }

std::vector<TargetTools> tools_for(const std::vector<std::string>& platforms) {
  if (platforms.empty()) return {tools_of(default_target())};
  std::vector<TargetTools> all;
  for (const std::string& name : platforms) {
    const Target& target = target_named(name);
    if (std::ranges::count(all, &target, &TargetTools::target) == 0)
      all.push_back(tools_of(target));
  }
  return all;
}

Command user_flags(const std::string& variable, const Target& target) {
  const std::string own = own_variable(variable, target);
  return words_in(std::getenv(own.c_str()) != nullptr ? own : variable);
}

void require_target(const Command& compiler_with_flags, const Target& target) {
  static const RE2 kChoosesTarget("-m(16|x?32|abi=.*|big-endian)|--?target.*");
  const auto flag = std::ranges::find_if(compiler_with_flags, [](const std::string& word) {
    return RE2::FullMatch(word, kChoosesTarget);
  });
  if (flag == compiler_with_flags.end()) return;
  const Outcome macros = run(compiler_with_flags + Command{"-dM", "-E", "/dev/null"});
  if (target_in(macros.output) == &target) return;
  throw Failure(
      fmt::format("with '{}' the glue would not be for {}, as the Java is; choose the "
                  "platform with --platform, from {}",
                  *flag, target.name, platform_names()));
}

}  // namespace infobind

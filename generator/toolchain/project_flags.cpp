#include "generator/toolchain/project_flags.h"

#include <re2/re2.h>

#include "generator/toolchain/arguments.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// Flags that clang and GCC both know, and that change types or predefined macros.
const RE2 kForParserAndGlue(
    "-pthread|-stdlib=.*|-march=.*|-m(x?32|64)|-mlong-double-.*|-malign-double|"
    "-m(no-)?ms-bitfields|"
    "-m(no-)?(avx|sse|ssse|fma|f16c|bmi|popcnt|lzcnt|aes|pclmul).*|"
    "-f(no-)?(short-enums|short-wchar|(un)?signed-char|char8_t|ms-extensions|pack-struct.*)");
// Flags that code needs in order to link with the library.
const RE2 kForGlue(
    "-m[^l].*|--target=.*|--gcc-toolchain=.*|-static-lib.*|"
    "-f(openmp.*|sanitize=.*|no-rtti|permissive|coroutines|concepts|abi-version=.*)");

// Flags that change types, constants or the search for headers, and that the parser cannot follow.
const RE2 kBeyondTheParser(
    "-f(unsigned-bitfields|no-signed-bitfields|sso-struct=.*|plan9-extensions|no-wchar|"
    "single-precision-constant|(wide-)?exec-charset=.*|(pcc|reg)-struct-return|pack-derived)|"
    "-m(abi=.*|96bit-long-double)|-iwithprefix.*|-nostdinc.*|-undef");

std::vector<Argument> arguments_in(const BuildStep& step) {
  if (step.command.empty()) return {};
  return arguments_of(Command(step.command.begin() + 1, step.command.end()), step.directory);
}

void apply_compile_step(const BuildStep& step, BuildSettings& settings, Diagnostics& diagnostics) {
  std::vector<std::string> flags;
  std::string standard;
  for (const Argument& argument : arguments_in(step)) {
    const auto& [name, value] = argument;
    const std::string path = (step.directory / value).string();
    if (is_include_folder(argument) || name == "-isysroot" || name == "--sysroot") {
      append(flags, {name, path});
    } else if (name == "-include" || name == "-imacros") {
      // A precompiled header's stub would make each compiler load the other's binary form.
      if (fs::exists(path + ".gch") || fs::exists(path + ".pch")) continue;
      append(flags, {name, fs::exists(path) ? path : value});
    } else if (name == "-D" || name == "-U" || RE2::FullMatch(name, kForParserAndGlue)) {
      flags.push_back(name + value);
    } else if (name.starts_with("-std=")) {
      standard = name.substr(5);
    } else if (name == "@" && !fs::is_regular_file(path)) {
      diagnostics.warning({}, "the flags in '" + path + "' are not used, since it does not exist");
    } else if (RE2::FullMatch(name, kBeyondTheParser)) {
      diagnostics.warning({}, "the headers are read without the build's '" + name +
                                  "', so the binding may not match the library");
    }
    if (RE2::FullMatch(name, kForGlue) && !RE2::FullMatch(name, kForParserAndGlue)) {
      settings.glue_flags.push_back(name);
    }
  }
  // The preset's folders and the command line's macros keep their precedence.
  const auto macros = std::ranges::find_if(
      settings.compile_flags, [](const std::string& flag) { return flag.starts_with("-D"); });
  settings.compile_flags.insert(macros, flags.begin(), flags.end());
  if (!standard.empty()) settings.use_standard(standard);
}

void add_link_folder(const fs::path& folder, BuildSettings& settings) {
  const std::string path = identity_of(folder);
  const bool is_system = RE2::FullMatch(path, "(/usr)?/lib(32|64)?(/.*)?");
  auto& folders = is_system ? settings.installed_folders : settings.bundled_folders;
  if (!contains(folders, path)) folders.push_back(path);
}

void apply_link_step(const BuildStep& step, const fs::path& own_object, BuildSettings& settings) {
  for (const auto& [name, value] : arguments_in(step)) {
    const fs::path path = step.directory / value;
    std::string folders;
    if (name.empty()) {
      if (identity_of(path) == identity_of(own_object)) continue;
      if (path.extension() != ".a" && path.extension() != ".o") {
        add_link_folder(path.parent_path(), settings);
      }
      settings.link_inputs.push_back(path);
    } else if (name == "-l") {
      settings.links.push_back({value, {}});
    } else if (name == "-L") {
      add_link_folder(path, settings);
    } else if (name == "--sysroot") {
      settings.linker_flags.push_back(name + "=" + path.string());
    } else if (RE2::FullMatch(name, "-Wl,-rpath(?:-link)?[,=](.*)", &folders)) {
      for (const std::string& folder : split(folders, ':')) {
        if (folder.starts_with('/')) add_link_folder(folder, settings);
      }
    } else if (RE2::FullMatch(name, "-Wl,.*(whole-archive|(push|pop)-state).*")) {
      settings.link_inputs.push_back(name);
    } else if (RE2::FullMatch(name, kForGlue) || RE2::FullMatch(name, kForParserAndGlue) ||
               RE2::FullMatch(name, "-f(use-ld=.*|lto.*)|--coverage")) {
      settings.linker_flags.push_back(name);
    }
  }
}

}  // namespace

void apply_project_steps(const ProjectSteps& steps, BuildSettings& settings,
                         Diagnostics& diagnostics) {
  apply_compile_step(steps.compile, settings, diagnostics);
  apply_link_step(steps.link, steps.object, settings);
}

std::vector<fs::path> include_folders_of(const BuildStep& step) {
  std::vector<fs::path> folders;
  for (const Argument& argument : arguments_in(step)) {
    if (is_include_folder(argument)) folders.push_back(step.directory / argument.value);
  }
  return folders;
}

std::vector<fs::path> response_files_of(const BuildStep& step) {
  std::vector<fs::path> files;
  for (const auto& [name, value] : arguments_in(step)) {
    if (name == "@" && fs::exists(step.directory / value)) files.push_back(step.directory / value);
  }
  return files;
}

BuildStep read_recorded_step(const std::string& output) {
  Command words = split(read_file(output + ".command"), '\0');
  std::erase(words, "");
  if (words.empty()) throw Failure("'" + output + ".command' is empty; rebuild that target");
  return {words.front(), Command(words.begin() + 1, words.end())};
}

}  // namespace infobind

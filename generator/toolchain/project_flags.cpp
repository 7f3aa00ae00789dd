#include "generator/toolchain/project_flags.h"

#include <re2/re2.h>

#include <array>

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

constexpr std::array kFolderOptions{"-I", "-isystem", "-iquote", "-idirafter"};
constexpr std::array kOtherValuedOptions{
    "-D",      "-U",       "-L", "-l",  "-include", "-imacros", "-isysroot", "--sysroot",
    "-Xclang", "-Xlinker", "-o", "-MF", "-MT",      "-MQ",      "-x",        "-target"};

// Flags that clang and GCC both know, and that change types or predefined macros.
const RE2 kForParserAndGlue(
    "-pthread|-stdlib=.*|--sysroot=.*|-march=.*|"
    "-m(no-)?(avx|sse|ssse|fma|f16c|bmi|popcnt|lzcnt|aes|pclmul).*|"
    "-f(no-)?(short-enums|short-wchar|(un)?signed-char|char8_t|ms-extensions|pack-struct.*)");
// Flags that code needs in order to link with the library.
const RE2 kForGlue(
    "-m[^l].*|--target=.*|--gcc-toolchain=.*|-static-lib.*|"
    "-f(openmp.*|sanitize=.*|no-rtti|permissive|coroutines|concepts|abi-version=.*)");

// An option with its value, however the two were written. An input has no name.
struct Argument {
  std::string name;
  std::string value;
};

std::vector<Argument> arguments_of(const BuildStep& step) {
  std::vector<Argument> arguments;
  for (size_t i = 1; i < step.command.size(); ++i) {
    const std::string& word = step.command[i];
    const auto starts = [&](const char* option) { return word.starts_with(option); };
    const auto* folder = std::ranges::find_if(kFolderOptions, starts);
    if ((contains(kFolderOptions, word) || contains(kOtherValuedOptions, word)) &&
        i + 1 < step.command.size()) {
      arguments.push_back({word, step.command[++i]});
    } else if (folder != kFolderOptions.end()) {
      arguments.push_back({*folder, word.substr(std::string_view(*folder).size())});
    } else if (word.size() > 2 && word[0] == '-' && contains(std::string_view("DULl"), word[1])) {
      arguments.push_back({word.substr(0, 2), word.substr(2)});
    } else {
      arguments.push_back(word.starts_with('-') ? Argument{word, ""} : Argument{"", word});
    }
  }
  return arguments;
}

// "c++2a" sorts as 20, and "c++98" before all.
std::string year_of(const std::string& standard) {
  const std::string year = standard.substr(standard.size() - std::min<size_t>(standard.size(), 2));
  const std::map<std::string, std::string> drafts{{"98", "00"}, {"0x", "11"}, {"1y", "14"},
                                                  {"1z", "17"}, {"2a", "20"}, {"2b", "23"},
                                                  {"2c", "26"}};
  return drafts.contains(year) ? drafts.at(year) : year;
}

void use_standard(const std::string& standard, BuildSettings& settings) {
  if (!contains(standard, '+')) {
    settings.c_standard = standard;
  } else if (year_of(standard) < "11") {
    // The glue's support code needs C++11.
    use_standard("gnu++11", settings);
  } else if (!settings.cpp_standard.empty() &&
             (!settings.names_cpp_standard || year_of(standard) > year_of(settings.cpp_standard))) {
    settings.cpp_standard = standard;
  }
}

void apply_compile_step(const BuildStep& step, BuildSettings& settings) {
  std::vector<std::string> flags;
  std::string standard;
  for (const auto& [name, value] : arguments_of(step)) {
    const std::string path = (step.directory / value).string();
    if (contains(kFolderOptions, name) || name == "-isysroot" || name == "--sysroot") {
      append(flags, {name, path});
    } else if (name == "-include" || name == "-imacros") {
      // A precompiled header's stub would make each compiler load the other's binary form.
      if (fs::exists(path + ".gch") || fs::exists(path + ".pch")) continue;
      append(flags, {name, fs::exists(path) ? path : value});
    } else if (name == "-D" || name == "-U" || RE2::FullMatch(name, kForParserAndGlue)) {
      flags.push_back(name + value);
    } else if (name.starts_with("-std=")) {
      standard = name.substr(5);
    } else if (RE2::FullMatch(name, kForGlue)) {
      settings.glue_flags.push_back(name);
    }
  }
  // The preset's folders and the command line's macros keep their precedence.
  const auto macros = std::ranges::find_if(
      settings.compile_flags, [](const std::string& flag) { return flag.starts_with("-D"); });
  settings.compile_flags.insert(macros, flags.begin(), flags.end());
  if (!standard.empty()) use_standard(standard, settings);
}

void add_link_folder(const fs::path& folder, BuildSettings& settings) {
  const std::string path = identity_of(folder);
  const bool is_system = RE2::FullMatch(path, "(/usr)?/lib(32|64)?(/.*)?");
  auto& folders = is_system ? settings.installed_folders : settings.bundled_folders;
  if (!contains(folders, path)) folders.push_back(path);
}

void apply_link_step(const BuildStep& step, BuildSettings& settings) {
  for (const auto& [name, value] : arguments_of(step)) {
    const fs::path path = step.directory / value;
    std::string folders;
    if (name.empty()) {
      if (path.extension() != ".a" && path.extension() != ".o") {
        add_link_folder(path.parent_path(), settings);
      }
      settings.link_inputs.push_back(path);
    } else if (name == "-l") {
      settings.links.push_back({value, {}});
    } else if (name == "-L") {
      add_link_folder(path, settings);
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

void apply_project_steps(const ProjectSteps& steps, BuildSettings& settings) {
  apply_compile_step(steps.compile, settings);
  apply_link_step(steps.link, settings);
}

std::vector<fs::path> include_folders_of(const BuildStep& step) {
  std::vector<fs::path> folders;
  for (const auto& [name, value] : arguments_of(step)) {
    if (contains(kFolderOptions, name)) folders.push_back(step.directory / value);
  }
  return folders;
}

BuildStep read_recorded_step(const std::string& output) {
  Command words = split(read_file(output + ".command"), '\0');
  std::erase(words, "");
  if (words.empty()) throw Failure("'" + output + ".command' is empty; rebuild that target");
  return {words.front(), Command(words.begin() + 1, words.end())};
}

}  // namespace infobind

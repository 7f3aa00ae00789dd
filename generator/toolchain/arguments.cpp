#include "generator/toolchain/arguments.h"

#include <re2/re2.h>

#include <map>

#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// Options whose value may also be joined to them.
const std::string kJoinable =
    "-[DUILlB]|-i(?:system|quote|dirafter|nclude|macros|sysroot|prefix|withprefix(?:before)?)";
const RE2 kTakesNextWord(kJoinable +
                         "|-[oxzuTeA]|-M[FTQJ]|-X(linker|assembler)|-target|-arch|-mllvm|"
                         "-include-pch|-imultilib|-aux-info|-dump(base|dir)|-specs|-wrapper|"
                         "--(param|sysroot|serialize-diagnostics)");
const RE2 kJoined("(" + kJoinable + ")(.+)");

const std::map<std::string, std::string> kLongNames{{"--define-macro", "-D"},
                                                    {"--undefine-macro", "-U"},
                                                    {"--include", "-include"},
                                                    {"--imacros", "-imacros"},
                                                    {"--include-directory", "-I"},
                                                    {"--library-directory", "-L"},
                                                    {"--include-directory-after", "-idirafter"},
                                                    {"--sysroot", "--sysroot"}};

// Opens response files, and the options that only hand words on to the compiler proper.
void unwrap(const Command& words, const fs::path& directory, int depth, Command& plain) {
  constexpr int kDeepest = 32;
  for (const std::string& word : words) {
    const std::string head = word.substr(0, word.find('='));
    if (word.starts_with('@')) {
      const fs::path file = directory / word.substr(1);
      if (depth == kDeepest) throw Failure("the response file '" + file.string() + "' has no end");
      plain.push_back(word);
      if (fs::is_regular_file(file)) unwrap(words_of(read_file(file)), directory, depth + 1, plain);
    } else if (word.starts_with("-Wp,")) {
      // Only in this form does -MD take a file.
      for (const std::string& part : split(word.substr(4), ','))
        plain.push_back(part == "-MD" || part == "-MMD" ? "-MF" : part);
    } else if (kLongNames.contains(head)) {
      plain.push_back(kLongNames.at(head));
      if (head != word) plain.push_back(word.substr(head.size() + 1));
    } else if (word != "-Xpreprocessor" && word != "-Xclang") {
      plain.push_back(word.starts_with("--std=") ? word.substr(1) : word);
    }
  }
}

}  // namespace

std::vector<Argument> arguments_of(const Command& words, const fs::path& directory) {
  Command plain;
  unwrap(words, directory, 0, plain);
  std::vector<Argument> arguments;
  for (size_t i = 0; i < plain.size(); ++i) {
    Argument argument{plain[i], ""};
    if (RE2::FullMatch(plain[i], kTakesNextWord)) {
      if (++i == plain.size()) break;
      argument.value = plain[i];
    } else if (plain[i].starts_with('@')) {
      argument = {"@", plain[i].substr(1)};
    } else if (!plain[i].starts_with('-')) {
      argument = {"", plain[i]};
    } else {
      RE2::FullMatch(plain[i], kJoined, &argument.name, &argument.value);
    }
    if (argument.name == "-Xlinker") argument = {"-Wl," + argument.value, ""};
    if (argument.name.starts_with("-Wl,") && !arguments.empty() &&
        RE2::FullMatch(arguments.back().name, "-Wl,-rpath(-link)?")) {
      arguments.back().name += argument.name.substr(3);
    } else {
      arguments.push_back(std::move(argument));
    }
  }
  return arguments;
}

bool is_include_folder(const Argument& argument) {
  return RE2::FullMatch(argument.name, "-I|-isystem|-iquote|-idirafter");
}

}  // namespace infobind

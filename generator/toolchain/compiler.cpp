#include "generator/toolchain/compiler.h"

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Headers that include each other without guards would otherwise give errors without end.
constexpr const char* kFewErrors = "-fmax-errors=20";

}  // namespace

Command library_compiler(const BuildSettings& settings, Language language, const char* level) {
  const bool is_c = language == Language::C;
  return (is_c ? settings.c_compiler : settings.cpp_compiler) +
         Command{is_c ? "-xc" : "-xc++",
                 "-std=" + (is_c ? settings.c_standard : settings.cpp_standard), level, "-fPIC",
                 "-w"} +
         // A plain COFF object holds 32,767 sections, and each inline function has several.
         (settings.target->is_windows() ? Command{"-Wa,-mbig-obj"} : Command{}) +
         settings.compile_flags + settings.glue_flags +
         user_flags(is_c ? "CFLAGS" : "CXXFLAGS", *settings.target);
}

Command HeaderReader::compiler_for(Language language, const std::vector<Setting>& headers) const {
  std::string includes;
  for (const Setting& header : headers) includes += include_line(header.value);
  const std::string file = scratch_ / (content_hash(includes) + "/infobind-headers");
  write_file(file, includes);
  return library_compiler(settings_, language) + Command{kFewErrors, file};
}

const Outcome& HeaderReader::preprocessed(const Command& compiler) {
  if (!preprocessed_.contains(compiler))
    preprocessed_[compiler] = run(compiler + Command{"-E", "-dD", "-P"});
  return preprocessed_.at(compiler);
}

Outcome HeaderReader::read(Language language, const std::vector<Setting>& headers) {
  const Command compiler = compiler_for(language, headers);
  Outcome outcome = preprocessed(compiler);
  // The text has the compiler's version, among its macros.
  const std::string key =
      key_of({"valid headers", key_of(library_compiler(settings_, language)), outcome.output});
  if (outcome.succeeded && cache_.load(key)) return outcome;
  const Outcome checked = run(compiler + Command{"-fsyntax-only"});
  outcome.succeeded &= checked.succeeded;
  outcome.errors = replace_all(
      checked.errors, std::filesystem::path(compiler.back()).remove_filename().string(), "");
  if (outcome.succeeded) cache_.store(key, {});
  return outcome;
}

std::string HeaderReader::key_of_preprocessed(const std::vector<Setting>& headers) {
  std::vector<std::string> outputs{preprocessed(compiler_for(Language::C, headers)).output};
  if (!settings_.cpp_standard.empty())
    outputs.push_back(preprocessed(compiler_for(Language::Cpp, headers)).output);
  return key_of(outputs);
}

bool can_include(const BuildSettings& settings, const std::string& header) {
  const ScratchFolder scratch;
  write_file(scratch / "infobind-headers",
             "#if !__has_include(\"" + header + "\")\n#error\n#endif\n");
  return run(library_compiler(settings, Language::Cpp) +
             Command{"-E", scratch / "infobind-headers"})
      .succeeded;
}

}  // namespace infobind

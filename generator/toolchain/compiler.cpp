#include "generator/toolchain/compiler.h"

#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Headers that include each other without guards would otherwise give errors without end.
constexpr const char* kFewErrors = "-fmax-errors=20";

std::string write_includes(const std::vector<Setting>& headers, const ScratchFolder& scratch) {
  const std::string file = scratch / "infobind-headers";
  std::string includes;
  for (const Setting& header : headers) includes += "#include \"" + header.value + "\"\n";
  write_file(file, includes);
  return file;
}

}  // namespace

Command user_flags(const char* variable) {
  const char* flags = std::getenv(variable);
  return words_of(flags != nullptr ? flags : "");
}

Command library_compiler(const BuildSettings& settings, Language language) {
  const bool is_c = language == Language::C;
  return (is_c ? settings.c_compiler : settings.cpp_compiler) +
         Command{is_c ? "-xc" : "-xc++",
                 "-std=" + (is_c ? settings.c_standard : settings.cpp_standard), "-O2", "-fPIC",
                 "-w"} +
         settings.compile_flags + settings.glue_flags + user_flags(is_c ? "CFLAGS" : "CXXFLAGS");
}

Outcome read_with_glue_compiler(const BuildSettings& settings, Language language,
                                const std::vector<Setting>& headers) {
  const ScratchFolder scratch;
  const std::string file = write_includes(headers, scratch);
  const Command compiler = library_compiler(settings, language) + Command{kFewErrors};
  const std::vector<Outcome> outcomes = run_all(
      {compiler + Command{"-fsyntax-only", file}, compiler + Command{"-E", "-dD", "-P", file}});
  return {outcomes[0].succeeded && outcomes[1].succeeded, outcomes[1].output,
          replace_all(outcomes[0].errors, scratch / "", "")};
}

std::string key_of_preprocessed(const BuildSettings& settings,
                                const std::vector<Setting>& headers) {
  const ScratchFolder scratch;
  const Command options{kFewErrors, "-E", "-dD", "-P", write_includes(headers, scratch)};
  std::vector<Command> commands{library_compiler(settings, Language::C) + options};
  if (!settings.cpp_standard.empty())
    commands.push_back(library_compiler(settings, Language::Cpp) + options);
  std::vector<std::string> outputs;
  for (Outcome& outcome : run_all(commands)) outputs.push_back(std::move(outcome.output));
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

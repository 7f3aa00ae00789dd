#include "generator/toolchain/compile.h"

#include <fmt/core.h>

#include "generator/toolchain/jdk.h"
#include "generator/toolchain/progress.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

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

class JarBuilder {
 public:
  JarBuilder(const JarInputs& inputs, Diagnostics& diagnostics)
      : in_(inputs),
        diagnostics_(diagnostics),
        name_(inputs.plan.classes.front().qualified_name),
        bundle_(fmt::format("classes/META-INF/infobind/{}/{}/", INFOBIND_PLATFORM, name_)) {}

  std::optional<Jars> build() {
    for (const Files* files : {&in_.sources, &in_.class_path}) {
      for (const auto& [path, contents] : *files) write_file(scratch_ / path, contents);
    }
    fs::create_directories(scratch_ / bundle_);
    std::vector<Command> commands{javac()};
    Command objects;
    for (const auto& source : in_.sources) {
      const std::string& path = source.first;
      if (!path.ends_with(".c") && !path.ends_with(".cpp")) continue;
      objects.push_back(scratch_ / (path + ".o"));
      commands.push_back(compiler_for(path) + Command{"-c", scratch_ / path, "-o", objects.back()});
    }
    const std::vector<Outcome> outcomes = run_all(commands, "Compiling " + name_);
    bool compiled = check(outcomes.front(), "the Java does not compile");
    for (size_t i = 1; i < outcomes.size(); ++i)
      compiled &= check(outcomes[i], "the glue does not compile");
    if (!compiled || !check(run(linker(objects)), "the glue does not link")) return {};

    bundle_libraries();
    write_file(scratch_ / "manifest", "Automatic-Module-Name: " + name_ + "\n");
    show_progress("Packing " + name_);
    for (const Outcome& packed :
         run_all({jar_command(scratch_ / "classes", scratch_ / "binding.jar",
                              {"--manifest", scratch_ / "manifest"}),
                  jar_command(scratch_ / "java", scratch_ / "sources.jar")})) {
      if (!check(packed, "the jar cannot be made")) return {};
    }
    return Jars{read_file(scratch_ / "binding.jar"), read_file(scratch_ / "sources.jar")};
  }

 private:
  std::string glue_file() const { return "lib" + in_.plan.library + ".so"; }

  Command javac() {
    std::string list;
    const auto add = [&](const std::string& file) { list += argument_line(file); };
    for (const auto& source : in_.sources) {
      if (source.first.ends_with(".java")) add(scratch_ / source.first);
    }
    for (const JavaSource& source : in_.hand_written) {
      // javac refuses a byte order mark, so it gets a copy without one. The sources jar has it too.
      const std::string text = replace_all(read_file(source.file), "\r\n", "\n");
      const std::string copy =
          scratch_ / ("java/" + replace_all(source.qualified_name, ".", "/") + ".java");
      if (fs::exists(copy)) {
        throw Failure(fmt::format("'{}' declares {}, which is generated or declared elsewhere",
                                  source.file.string(), source.qualified_name));
      }
      write_file(copy, std::string_view(text).substr(mark_length(text)));
      originals_[copy] = source.file.string();
      add(copy);
    }
    write_file(scratch_ / "sources.txt", list);
    std::vector<std::string> class_path;
    for (const auto& jar : in_.class_path) class_path.push_back(scratch_ / jar.first);
    if (const char* more = std::getenv("CLASSPATH")) class_path.emplace_back(more);
    return jdk_tool("javac") + Command{"--release",
                                       "17",
                                       "-encoding",
                                       "UTF-8",
                                       "-nowarn",
                                       "-proc:none",
                                       "-parameters",
                                       "-cp",
                                       join(class_path, ":"),
                                       "-d",
                                       scratch_ / "classes",
                                       "@" + scratch_ / "sources.txt"};
  }

  Command compiler_for(const std::string& path) const {
    if (path.starts_with("jni/")) {
      // The JNI functions only shuffle arguments, so more optimisation buys nothing.
      return in_.settings.c_compiler +
             Command{"-O1",
                     "-foptimize-sibling-calls",
                     "-fPIC",
                     "-fvisibility=hidden",
                     "-I" + (jdk_ / "include").string(),
                     "-I" + (jdk_ / "include/linux").string()} +
             user_flags("CFLAGS");
    }
    if (path == "c/infobind_catch.cpp") {
      return in_.settings.cpp_compiler + Command{"-O1", "-fPIC", "-fvisibility=hidden"} +
             in_.settings.linker_flags + user_flags("CXXFLAGS");
    }
    return library_compiler(in_.settings, in_.plan.language);
  }

  Command linker(const Command& objects) const {
    // An old-style run path also serves the libraries that bundled ones need.
    Command command =
        in_.settings.cpp_compiler + objects +
        Command{"-shared", "-s", "-o", scratch_ / (bundle_ + glue_file()),
                "-Wl,-z,lazy,-Bsymbolic-functions,--disable-new-dtags,-rpath,$ORIGIN"};
    for (const std::string& folder : in_.settings.installed_folders) {
      append(command, {"-Xlinker", "-rpath", "-Xlinker", folder});
    }
    // Plain functions are looked up at load, so the linker sees no use of their libraries.
    return command + in_.settings.search_flags() + Command{"-Wl,--no-as-needed,--start-group"} +
           in_.libraries.link_flags + Command{"-lm", "-Wl,--end-group,--as-needed"} +
           in_.settings.linker_flags + user_flags("LDFLAGS");
  }

  // Writes the index that org.infobind.internal.Bundle reads.
  void bundle_libraries() const {
    std::string hashes;
    std::string rows;
    const auto add = [&](const std::string& name, const std::string& contents) {
      hashes += content_hash(contents) + name;
      rows += fmt::format("{} {}\n", contents.size(), name);
    };
    for (const BundledLibrary& library : in_.libraries.bundled) {
      if (library.name == glue_file()) {
        throw Failure(fmt::format("the glue would be named like '{}'; choose another 'library'",
                                  library.file.string()));
      }
      const std::string contents = read_file(library.file);
      write_file(scratch_ / (bundle_ + library.name), contents);
      add(library.name, contents);
    }
    add(glue_file(), read_file(scratch_ / (bundle_ + glue_file())));
    write_file(scratch_ / (bundle_ + "index"), content_hash(hashes) + "\n" + rows);
  }

  bool check(const Outcome& outcome, const std::string& problem) {
    if (outcome.succeeded) return true;
    std::string text = outcome.errors + outcome.output;
    for (const auto& [copy, original] : originals_) text = replace_all(text, copy, original);
    diagnostics_.error({},
                       fmt::format("{}:\n{}", problem, trim(replace_all(text, scratch_ / "", ""))));
    return false;
  }

  const JarInputs& in_;
  Diagnostics& diagnostics_;
  std::string name_;
  std::string bundle_;
  fs::path jdk_ = find_jdk();
  ScratchFolder scratch_;
  std::map<std::string, std::string> originals_;
};

}  // namespace

Outcome read_with_glue_compiler(const BuildSettings& settings, Language language,
                                const std::vector<Setting>& headers) {
  const ScratchFolder scratch;
  const std::string file = scratch / "infobind-headers";
  std::string includes;
  for (const Setting& header : headers) includes += "#include \"" + header.value + "\"\n";
  write_file(file, includes);
  // Headers that include each other without guards would otherwise give errors without end.
  const Command compiler = library_compiler(settings, language) + Command{"-fmax-errors=20"};
  const std::vector<Outcome> outcomes = run_all(
      {compiler + Command{"-fsyntax-only", file}, compiler + Command{"-E", "-dD", "-P", file}});
  return {outcomes[0].succeeded && outcomes[1].succeeded, outcomes[1].output,
          replace_all(outcomes[0].errors, scratch / "", "")};
}

bool can_include(const BuildSettings& settings, const std::string& header) {
  const ScratchFolder scratch;
  write_file(scratch / "infobind-headers",
             "#if !__has_include(\"" + header + "\")\n#error\n#endif\n");
  return run(library_compiler(settings, Language::Cpp) +
             Command{"-E", scratch / "infobind-headers"})
      .succeeded;
}

std::optional<Jars> build_jars(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).build();
}

}  // namespace infobind

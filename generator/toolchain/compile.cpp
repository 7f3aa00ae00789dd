#include "generator/toolchain/compile.h"

#include <fmt/core.h>

#include "generator/toolchain/jdk.h"
#include "generator/toolchain/modules.h"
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
        bundle_(fmt::format("classes/META-INF/infobind/{}/{}/", INFOBIND_PLATFORM, name_)) {
    for (const Files* files : {&in_.sources, &in_.class_path}) {
      for (const auto& [path, contents] : *files) write_file(scratch_ / path, contents);
    }
    for (const auto& jar : in_.class_path) class_path_.push_back(scratch_ / jar.first);
    copy_hand_written();
    fs::create_directories(scratch_ / bundle_);
  }

  std::optional<Files> jars() {
    if (!compile({java_tool("javac", "classes") + Command{"-nowarn", "-proc:none", "-parameters"}}))
      return {};
    show_progress("Packing " + name_);
    Command endings{".jar", "-sources.jar"};
    std::vector<Command> commands{modular_jar_command(scratch_ / "classes", jar_file(".jar"), name_,
                                                      in_.required_modules, class_path_),
                                  jar_command(scratch_ / "java", jar_file("-sources.jar"))};
    if (in_.has_javadoc && write_javadoc()) {
      endings.emplace_back("-javadoc.jar");
      commands.push_back(jar_command(scratch_ / "javadoc", jar_file(endings.back())));
    }
    for (const Outcome& packed : run_all(commands)) {
      if (!check(packed, "the jar cannot be made")) return {};
    }
    Files jars;
    for (const std::string& ending : endings) jars[ending] = read_file(jar_file(ending));
    return jars;
  }

  std::optional<Files> unpacked() {
    if (!compile({})) return {};
    fs::rename(scratch_ / "classes", scratch_ / "resources");
    Files files;
    for (const std::string& file : files_under(scratch_.path())) {
      if (file.starts_with("java/") || file.starts_with("resources/"))
        files[file] = read_file(scratch_ / file);
    }
    return files;
  }

 private:
  std::string glue_file() const { return "lib" + in_.plan.library + ".so"; }
  std::string jar_file(const std::string& ending) const { return scratch_ / ("packed/a" + ending); }

  // Makes the glue, beside the commands for the Java, and bundles the libraries.
  bool compile(std::vector<Command> commands) {
    const size_t java_commands = commands.size();
    Command objects;
    for (const auto& source : in_.sources) {
      const std::string& path = source.first;
      if (!path.ends_with(".c") && !path.ends_with(".cpp")) continue;
      objects.push_back(scratch_ / (path + ".o"));
      commands.push_back(compiler_for(path) + Command{"-c", scratch_ / path, "-o", objects.back()});
    }
    const std::vector<Outcome> outcomes = run_all(commands, "Compiling " + name_);
    bool compiled = true;
    for (size_t i = 0; i < outcomes.size(); ++i) {
      compiled &= check(outcomes[i], i < java_commands ? "the Java does not compile"
                                                       : "the glue does not compile");
    }
    if (!compiled || !check(run(linker(objects)), "the glue does not link")) return false;
    bundle_libraries();
    return true;
  }

  void copy_hand_written() {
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
    }
  }

  // Has javac or javadoc read all the Java, and write to `folder`.
  Command java_tool(const std::string& name, const std::string& folder) const {
    std::string list;
    for (const std::string& file : files_under(scratch_ / "java"))
      list += argument_line(scratch_ / ("java/" + file));
    write_file(scratch_ / "sources.txt", list);
    std::string class_path = join(class_path_, ":");
    if (const char* more = std::getenv("CLASSPATH")) class_path += std::string(":") + more;
    return jdk_tool(name) + Command{"--release",
                                    "17",
                                    "-encoding",
                                    "UTF-8",
                                    "-cp",
                                    class_path,
                                    "-d",
                                    scratch_ / folder,
                                    "@" + scratch_ / "sources.txt"};
  }

  // A comment that javadoc refuses must not cost the user the binding.
  bool write_javadoc() {
    const Outcome outcome =
        run(java_tool("javadoc", "javadoc") + Command{"-quiet", "-notimestamp", "-Xdoclint:none"});
    return check(outcome, "there is no Javadoc jar", Severity::Warning);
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

  bool check(const Outcome& outcome, const std::string& problem,
             Severity severity = Severity::Error) {
    if (outcome.succeeded) return true;
    std::string text = outcome.errors + outcome.output;
    for (const auto& [copy, original] : originals_) text = replace_all(text, copy, original);
    diagnostics_.add({severity,
                      {},
                      fmt::format("{}:\n{}", problem, trim(replace_all(text, scratch_ / "", "")))});
    return false;
  }

  const JarInputs& in_;
  Diagnostics& diagnostics_;
  std::string name_;
  std::string bundle_;
  fs::path jdk_ = find_jdk();
  ScratchFolder scratch_;
  std::vector<std::string> class_path_;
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

std::optional<Files> build_jars(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).jars();
}

std::optional<Files> build_unpacked(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).unpacked();
}

}  // namespace infobind

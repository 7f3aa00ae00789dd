#include "generator/toolchain/compile.h"

#include <fmt/core.h>

#include <set>

#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// The JDK's tools run for a second or two, which is too short for its optimising compiler to pay.
const Command kQuickJvm{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"};

fs::path find_jdk() {
  const auto is_jdk = [](const fs::path& home) {
    return fs::exists(home / "bin/javac") && fs::exists(home / "include/jni.h");
  };
  if (const char* home = std::getenv("JAVA_HOME"); home != nullptr && *home != '\0') {
    if (is_jdk(home)) return home;
    throw Failure(fmt::format("JAVA_HOME is '{}', which holds no JDK", home));
  }
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(path != nullptr ? path : "", ':')) {
    std::error_code unreadable;
    const fs::path javac = fs::canonical(fs::path(folder) / "javac", unreadable);
    if (!unreadable && is_jdk(javac.parent_path().parent_path()))
      return javac.parent_path().parent_path();
  }
  throw Failure("cannot find a JDK; install JDK 17 or later, or set JAVA_HOME");
}

// For the argument files of the JDK's tools.
std::string argument_line(const std::string& argument) {
  return "\"" + replace_all(replace_all(argument, "\\", "\\\\"), "\"", "\\\"") + "\"\n";
}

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
         settings.compile_flags + user_flags(is_c ? "CFLAGS" : "CXXFLAGS");
}

class JarBuilder {
 public:
  JarBuilder(const JarInputs& inputs, Diagnostics& diagnostics)
      : in_(inputs),
        diagnostics_(diagnostics),
        name_(inputs.plan.classes.front().qualified_name),
        bundle_(fmt::format("classes/META-INF/infobind/{}/{}/", INFOBIND_PLATFORM, name_)) {}

  std::optional<std::string> build() {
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
    const std::vector<Outcome> outcomes = run_all(commands);
    bool compiled = check(outcomes.front(), "the Java does not compile");
    for (size_t i = 1; i < outcomes.size(); ++i)
      compiled &= check(outcomes[i], "the glue does not compile");
    if (!compiled || !check(run(linker(objects)), "the glue does not link")) return {};

    bundle_libraries();
    write_file(scratch_ / "manifest", "Automatic-Module-Name: " + name_ + "\n");
    const Command jar = Command{jdk_ / "bin/jar"} + kQuickJvm +
                        Command{"--create",
                                "--file",
                                scratch_ / "binding.jar",
                                "--manifest",
                                scratch_ / "manifest",
                                "--date",
                                "2000-01-01T00:00:00Z",
                                "@" + list_contents()};
    if (!check(run(jar), "the jar cannot be made")) return {};
    return read_file(scratch_ / "binding.jar");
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
      // javac refuses a byte order mark, so it gets a copy without one.
      const std::string text = read_file(source.file);
      const std::string copy =
          scratch_ / ("own/" + replace_all(source.qualified_name, ".", "/") + ".java");
      write_file(copy, std::string_view(text).substr(mark_length(text)));
      originals_[copy] = source.file.string();
      add(copy);
    }
    write_file(scratch_ / "sources.txt", list);
    std::vector<std::string> class_path;
    for (const auto& jar : in_.class_path) class_path.push_back(scratch_ / jar.first);
    if (const char* more = std::getenv("CLASSPATH")) class_path.emplace_back(more);
    return Command{jdk_ / "bin/javac"} + kQuickJvm +
           Command{"--release",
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

  // Left to itself, jar adds files in the order of the file system.
  std::string list_contents() const {
    const fs::path classes = scratch_ / "classes";
    std::set<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(classes)) {
      if (entry.is_regular_file()) files.insert(entry.path().lexically_relative(classes));
    }
    std::string list;
    for (const std::string& file : files)
      list += "-C " + argument_line(classes) + argument_line(file);
    write_file(scratch_ / "contents.txt", list);
    return scratch_ / "contents.txt";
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
             user_flags("CXXFLAGS");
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
           user_flags("LDFLAGS");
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
  const Command compiler = library_compiler(settings, language);
  const std::vector<Outcome> outcomes = run_all(
      {compiler + Command{"-fsyntax-only", file}, compiler + Command{"-E", "-dD", "-P", file}});
  return {outcomes[0].succeeded && outcomes[1].succeeded, outcomes[1].output,
          replace_all(outcomes[0].errors, scratch / "", "")};
}

std::optional<std::string> build_jar(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).build();
}

}  // namespace infobind

#include "generator/toolchain/compile.h"

#include <fmt/core.h>

#include "generator/toolchain/compiler.h"
#include "generator/toolchain/glue_objects.h"
#include "generator/toolchain/java_classes.h"
#include "generator/toolchain/jdk.h"
#include "generator/toolchain/modules.h"
#include "generator/toolchain/progress.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

class JarBuilder {
 public:
  JarBuilder(const JarInputs& inputs, Diagnostics& diagnostics)
      : in_(inputs),
        diagnostics_(diagnostics),
        bundle_(fmt::format("classes/META-INF/infobind/{}/{}/", INFOBIND_PLATFORM, in_.name)),
        // What a library on that path holds is not known.
        java_cache_(other_class_path().empty() ? in_.cache : BuildCache()) {
    for (const auto& source : in_.sources) {
      if (source.first.starts_with("java/")) java_.insert(source);
    }
    add_hand_written();
    fs::create_directories(scratch_ / bundle_);
  }

  std::optional<Files> jars() {
    JavaClasses classes(in_, java_, java_cache_, scratch_);
    if (!compile(&classes)) return {};
    const std::string key =
        key_of({"jars", classes.key(), in_.name, read_file(scratch_ / (bundle_ + "index")),
                join({in_.required_modules.begin(), in_.required_modules.end()}, " "),
                in_.has_javadoc ? "javadoc" : ""});
    if (auto kept = java_cache_.load(key)) return kept;
    const size_t earlier_problems = diagnostics_.all().size();
    std::optional<Files> packed = pack(classes);
    if (packed && diagnostics_.all().size() == earlier_problems) java_cache_.store(key, *packed);
    return packed;
  }

  std::optional<Files> unpacked() {
    if (!compile(nullptr)) return {};
    fs::rename(scratch_ / "classes", scratch_ / "resources");
    Files files = java_;
    for (const std::string& file : files_under(scratch_ / "resources"))
      files["resources/" + file] = read_file(scratch_ / ("resources/" + file));
    return files;
  }

 private:
  std::string glue_file() const { return "lib" + in_.library + ".so"; }
  std::string jar_file(const std::string& ending) const { return scratch_ / ("packed/a" + ending); }

  // Goes on from the outcome of the first command.
  bool finish_java(JavaClasses& classes, Outcome outcome) {
    while (classes.take_result(outcome.succeeded)) {
      const std::optional<Command> next = classes.next_command();
      if (!next) return true;
      outcome = run(*next);
    }
    return check(outcome, "the Java does not compile");
  }

  // Makes the glue, beside the classes if there are any, and bundles the libraries.
  bool compile(JavaClasses* classes) {
    std::vector<Command> commands;
    if (auto javac = classes != nullptr ? classes->next_command() : std::nullopt)
      commands.push_back(std::move(*javac));
    const size_t first_object = commands.size();
    const GlueObjects objects(in_, scratch_);
    append(commands, objects.commands());
    const std::vector<Outcome> outcomes = run_all(commands, "Compiling " + in_.name);
    // Someone may have edited a header while the compilers ran.
    const bool fit_their_keys = commands.size() > first_object && are_unchanged(in_.headers);
    bool compiled = first_object == 0 || finish_java(*classes, outcomes.front());
    for (size_t i = first_object; i < outcomes.size(); ++i) {
      compiled &= check(outcomes[i], "the glue does not compile");
      if (fit_their_keys && outcomes[i].succeeded) objects.keep(i - first_object);
    }
    if (!compiled || !check(run(linker(objects.files())), "the glue does not link")) return false;
    bundle_libraries();
    return true;
  }

  std::optional<Files> pack(const JavaClasses& classes) {
    show_progress("Packing " + in_.name);
    classes.write_sources();
    for (const auto& [path, contents] : classes.files()) write_file(scratch_ / path, contents);
    Command endings{".jar", "-sources.jar"};
    std::vector<Command> commands{
        modular_jar_command(scratch_ / "classes", jar_file(".jar"), in_.name, in_.required_modules,
                            classes.class_path()),
        jar_command(scratch_ / "java", jar_file("-sources.jar"))};
    if (in_.has_javadoc && write_javadoc(classes)) {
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

  void add_hand_written() {
    for (const JavaSource& source : in_.hand_written) {
      // javac refuses a byte order mark, so it gets a copy without one. The sources jar has it too.
      const std::string text = replace_all(read_file(source.file), "\r\n", "\n");
      const std::string copy = java_file_of(source.qualified_name);
      if (!source.is_copied_with_glue &&
          !java_.emplace(copy, text.substr(mark_length(text))).second) {
        throw Failure(fmt::format("'{}' declares {}, which is generated or declared elsewhere",
                                  source.file.string(), source.qualified_name));
      }
      originals_[scratch_ / copy] = source.file.string();
    }
  }

  // A comment that javadoc refuses must not cost the user the binding.
  bool write_javadoc(const JavaClasses& classes) {
    const Outcome outcome = run(classes.javadoc_command("javadoc") +
                                Command{"-quiet", "-notimestamp", "-Xdoclint:none"});
    return check(outcome, "there is no Javadoc jar", Severity::Warning);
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
  std::string bundle_;
  BuildCache java_cache_;
  // The generated and the hand-written.
  Files java_;
  ScratchFolder scratch_;
  std::map<std::string, std::string> originals_;
};

}  // namespace

std::optional<Files> build_jars(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).jars();
}

std::optional<Files> build_unpacked(const JarInputs& inputs, Diagnostics& diagnostics) {
  return JarBuilder(inputs, diagnostics).unpacked();
}

}  // namespace infobind

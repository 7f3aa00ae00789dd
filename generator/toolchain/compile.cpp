#include "generator/toolchain/compile.h"

#include <fmt/core.h>

#include <deque>
#include <span>

#include "generator/toolchain/glue_linker.h"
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
        // What a library on that path holds is not known.
        java_cache_(other_class_path().empty() ? in_.cache : BuildCache()),
        java_(in_.sources) {
    add_hand_written();
  }

  std::optional<Files> jars() {
    JavaClasses classes(in_, java_, java_cache_, scratch_);
    if (!compile(&classes)) return {};
    std::vector<std::string> parts{"jars", classes.key(), in_.name,
                                   in_.has_javadoc ? "javadoc" : ""};
    parts.insert(parts.end(), in_.required_modules.begin(), in_.required_modules.end());
    for (const GlueInputs& glue : in_.glues)
      append(parts,
             {std::string(glue.settings.target->name), read_file(bundle_of(glue) / "index")});
    const std::string key = key_of(parts);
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
  static std::string natives_of(const GlueInputs& glue) {
    return fmt::format("META-INF/infobind/{}", glue.settings.target->name);
  }
  fs::path bundle_of(const GlueInputs& glue) const {
    return scratch_.path() / "classes" / natives_of(glue) / in_.name;
  }
  fs::path work_folder_of(const GlueInputs& glue) const {
    return scratch_.path() / glue.settings.target->name;
  }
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
    const bool has_javac = !commands.empty();
    std::deque<GlueObjects> objects;
    for (const GlueInputs& glue : in_.glues)
      append(commands, objects.emplace_back(glue, work_folder_of(glue)).commands());
    const std::vector<Outcome> outcomes = run_all(commands, "Compiling " + in_.name);
    auto outcome = outcomes.begin();
    bool succeeded = !has_javac || finish_java(*classes, *outcome++);
    for (size_t i = 0; i < objects.size(); ++i) {
      const size_t count = objects[i].commands().size();
      succeeded &= finish_glue(in_.glues[i], objects[i], {outcome, count});
      outcome += static_cast<ptrdiff_t>(count);
    }
    return succeeded;
  }

  bool finish_glue(const GlueInputs& glue, const GlueObjects& objects,
                   std::span<const Outcome> outcomes) {
    const std::string subject = in_.glues.size() == 1
                                    ? "the glue"
                                    : fmt::format("the glue for {}", glue.settings.target->name);
    originals_[work_folder_of(glue) / ""] = "";
    // Someone may have edited a header while the compilers ran.
    const bool fit_their_keys = !outcomes.empty() && are_unchanged(glue.headers);
    bool compiled = true;
    for (size_t i = 0; i < outcomes.size(); ++i) {
      compiled &= check(outcomes[i], subject + " does not compile");
      if (fit_their_keys && outcomes[i].succeeded) objects.keep(i);
    }
    return compiled && check(link_glue(glue, objects.files(), bundle_of(glue), diagnostics_),
                             subject + " does not link");
  }

  // With several platforms, a program may take the classes and only the natives that it needs.
  void add_parts(const JavaClasses& classes, Command& endings,
                 std::vector<Command>& commands) const {
    const fs::path parts = scratch_ / "parts";
    for (const auto& [path, contents] : classes.files()) write_file(parts / path, contents);
    endings.emplace_back("-classes.jar");
    commands.push_back(modular_jar_command(parts / "classes", jar_file(endings.back()), in_.name,
                                           in_.required_modules, classes.class_path()));
    for (const GlueInputs& glue : in_.glues) {
      const std::string platform(glue.settings.target->name);
      fs::create_directories(parts / platform / natives_of(glue));
      fs::copy(bundle_of(glue).parent_path(), parts / platform / natives_of(glue),
               fs::copy_options::recursive | fs::copy_options::create_hard_links);
      endings.push_back("-" + platform + ".jar");
      commands.push_back(modular_jar_command(parts / platform, jar_file(endings.back()),
                                             in_.name + "." + replace_all(platform, "-", "."), {},
                                             {}));
    }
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
    if (in_.glues.size() > 1) add_parts(classes, endings, commands);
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

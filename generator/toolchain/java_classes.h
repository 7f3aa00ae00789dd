#pragma once

#include <optional>
#include <set>

#include "generator/toolchain/class_file.h"
#include "generator/toolchain/jar_inputs.h"
#include "generator/toolchain/scratch_folder.h"

namespace infobind {

// The class files of a binding. Of its last build's, only those are compiled again whose source has
// changed, or names a class or a member that has.
class JavaClasses {
 public:
  // `java` has the generated and the hand-written sources, each under "java/".
  JavaClasses(const JarInputs& inputs, const Files& java, BuildCache cache,
              const ScratchFolder& scratch);

  // It changes with all that the classes depend on.
  const std::string& key() const { return key_; }
  // Absent once the classes are complete.
  std::optional<Command> next_command();
  // Call after each command. False if it failed for good.
  bool take_result(bool has_succeeded);
  // By their paths under "classes/".
  const Files& files() const { return classes_; }

  // Has javadoc read all the Java.
  Command javadoc_command(const std::string& folder) const;
  // Writes the sources and the jars that they need to the scratch folder.
  void write_sources() const;
  std::vector<std::string> class_path() const;

 private:
  using Paths = std::set<std::string>;

  void start_from_last_build();
  void start_from_nothing();
  // Moves their classes from `classes_` to `replaced_`.
  void mark_pending(Paths sources);
  // The sources that may compile to something else now. Absent if all may.
  std::optional<Paths> dependants_of(const Files& compiled) const;
  Command tool_command(const std::string& tool, const Paths& sources,
                       std::vector<std::string> class_path, const std::string& folder) const;

  const JarInputs& in_;
  const Files& java_;
  BuildCache cache_;
  const ScratchFolder& scratch_;
  std::string key_;
  std::string last_build_key_;
  Files classes_;
  Paths pending_;
  Files replaced_;
  size_t rounds_ = 0;
};

// The user's CLASSPATH, or "".
std::string other_class_path();

}  // namespace infobind

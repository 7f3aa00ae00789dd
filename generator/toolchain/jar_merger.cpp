#include "generator/toolchain/jar_merger.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/emit/source_text.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/java_classes.h"
#include "generator/toolchain/java_unifier.h"
#include "generator/toolchain/jdk.h"
#include "generator/toolchain/maven.h"
#include "generator/toolchain/modules.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

struct BindingJar {
  std::string path;
  std::vector<std::string> platforms{};
  Files classes{};
};

// Without those that describe its module.
Files files_of_jar(const fs::path& jar) {
  const ScratchFolder unpacked;
  if (read_file(jar).starts_with("PK"))
    output_of(jdk_tool("jar") + Command{"--extract", "--file", fs::absolute(jar)}, unpacked.path());
  Files files;
  for (const std::string& file : files_under(unpacked.path())) {
    if (file != kDescriptorFile && file != "META-INF/MANIFEST.MF")
      files[file] = read_file(unpacked / file);
  }
  return files;
}

// It lies beside the jar in a Maven repository, such as the one in an output folder.
fs::path sources_jar_of(const fs::path& jar) {
  std::vector<fs::path> copies{jar};
  if (const fs::path maven = jar.parent_path() / kMavenFolder; fs::is_directory(maven)) {
    for (const std::string& file : files_under(maven)) copies.push_back(maven / file);
  }
  for (const fs::path& copy : copies) {
    fs::path sources = copy.parent_path() / (copy.stem().string() + "-sources.jar");
    if (fs::exists(sources) && read_file(copy) == read_file(jar)) return sources;
  }
  throw Failure(
      fmt::format("the classes of '{}' differ from another platform's, so its sources are "
                  "needed; leave it in its output folder, or put {}-sources.jar beside it",
                  jar.string(), jar.stem().string()));
}

class JarMerger {
 public:
  void add(const std::string& path) {
    BindingJar jar{path};
    std::set<std::string> names;
    for (auto& [file, contents] : files_of_jar(path)) {
      std::string platform;
      std::string name;
      if (RE2::FullMatch(file, "META-INF/infobind/([^/]+)/([^/]+)/index", &platform, &name)) {
        if (!contains(jar.platforms, platform)) jar.platforms.push_back(platform);
        names.insert(name);
      }
      if (file.ends_with(".class")) {
        jar.classes[file] = std::move(contents);
      } else {
        add_file(file, contents, path);
      }
    }
    if (names.empty() || names.contains(kRuntimeModule))
      throw Failure(fmt::format("'{}' is not the jar of a binding", path));
    describe_module(path);
    if (!jar.classes.empty()) by_bindings_[names].push_back(std::move(jar));
  }

  MergedJar finish(const std::string& name) {
    if (name.empty() && (by_bindings_.size() != 1 || by_bindings_.begin()->first.size() != 1))
      throw Failure("these jars are not all of one binding, so name their module with --module");
    module_.name = name.empty() ? *by_bindings_.begin()->first.begin() : name;
    Files sources;
    for (const auto& [bindings, jars] : by_bindings_) {
      const Files& classes = jars.front().classes;
      if (std::ranges::count(jars, classes, &BindingJar::classes) < std::ssize(jars)) {
        sources.merge(unified_sources(jars));
        continue;
      }
      for (const auto& [file, contents] : classes) add_file(file, contents, jars.front().path);
    }
    if (!sources.empty()) compile(sources);
    for (const std::string& module : replaced_) module_.required.erase(module);
    output_of(module_jar_command(classes_, scratch_ / "merged.jar", module_, is_automatic_));
    return {module_.name, read_file(scratch_ / "merged.jar")};
  }

 private:
  void add_file(const std::string& file, const std::string& contents, const std::string& jar) {
    if (fs::exists(classes_ / file) && read_file(classes_ / file) != contents)
      throw Failure(fmt::format("'{}' and an earlier jar differ in '{}'", jar, file));
    write_file(classes_ / file, contents);
  }

  void describe_module(const std::string& jar) {
    const std::string description =
        output_of(jdk_tool("jar") + Command{"--describe-module", "--file", fs::absolute(jar)});
    for (const std::string& line : split(description, '\n')) {
      std::string module;
      if (RE2::PartialMatch(line, R"(^requires (\S+))", &module)) module_.required.insert(module);
      if (RE2::PartialMatch(line, R"(^([^\s@]+)\S* jar:)", &module)) replaced_.insert(module);
      is_automatic_ |= line.ends_with(" automatic");
    }
  }

  static Files unified_sources(const std::vector<BindingJar>& jars) {
    std::vector<JavaVariant> variants;
    std::vector<std::string> platforms;
    for (const BindingJar& jar : jars) {
      if (std::ranges::find_first_of(platforms, jar.platforms) != platforms.end())
        throw Failure(
            fmt::format("'{}' and an earlier jar differ, but are for one platform", jar.path));
      append(platforms, jar.platforms);
      variants.push_back({jar.platforms, files_of_jar(sources_jar_of(jar.path))});
    }
    return unify_java(std::move(variants));
  }

  void compile(const Files& sources) const {
    write_file(scratch_ / kRuntimeJar, std::string(embedded_file(kRuntimeJar)));
    std::string list;
    for (const auto& [path, text] : sources) {
      write_file(scratch_ / ("java/" + path), text);
      list += argument_line(scratch_ / ("java/" + path));
    }
    write_file(scratch_ / "sources.txt", list);
    std::vector<std::string> class_path{scratch_ / kRuntimeJar, classes_};
    if (!other_class_path().empty()) class_path.push_back(other_class_path());
    const Outcome outcome = run(
        jdk_tool("javac") +
        Command{"--release", "17", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-parameters"} +
        Command{"-cp", join(class_path, ":"), "-d", classes_, "@" + scratch_ / "sources.txt"});
    if (outcome.succeeded) return;
    throw Failure("the merged Java does not compile; give the jars of its parents too:\n" +
                  std::string(trim(replace_all(outcome.errors, scratch_ / "", ""))));
  }

  ScratchFolder scratch_;
  fs::path classes_ = scratch_ / "classes";
  std::map<std::set<std::string>, std::vector<BindingJar>> by_bindings_;
  JavaModule module_;
  std::set<std::string> replaced_;
  bool is_automatic_ = false;
};

}  // namespace

MergedJar merge_jars(const std::vector<std::string>& jars, const std::string& module) {
  JarMerger merger;
  for (const std::string& jar : jars) merger.add(jar);
  return merger.finish(module);
}

}  // namespace infobind

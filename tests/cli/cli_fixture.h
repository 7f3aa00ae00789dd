#pragma once

#include <gmock/gmock.h>
#include <re2/re2.h>

#include <map>

#include "generator/toolchain/process.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"

namespace infobind {

// Runs the real program in an empty folder.
class CliTest : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::current_path(folder_.path());
    setenv("XDG_CACHE_HOME", cache_.path().c_str(), 1);
  }

  const std::filesystem::path& cache_folder() const { return cache_.path(); }

  void TearDown() override { std::filesystem::current_path(start_); }

  // Without the lines of progress, which depend on how busy the machine is.
  static Outcome infobind(const Command& arguments) {
    Outcome outcome = run(Command{INFOBIND} + arguments);
    RE2::GlobalReplace(&outcome.errors, R"((?m)^infobind: after \d+ s: .*\n)", "");
    return outcome;
  }

  static Outcome generate(const Command& more = {}) {
    return infobind(Command{"generate", "a.h", "--target", "a.A", "-o", "out"} + more);
  }

  // Prints a Java expression, with the class path given.
  static Outcome evaluate(const std::string& expression,
                          const Command& options = {"-cp", "out/*"}) {
    write_file("Main.java",
               "class Main { public static void main(String[] args) { System.out.print(" +
                   expression + "); } }");
    return run(Command{JAVA, "-Xcheck:jni", "-Dorg.infobind.cachedir=cache"} + options +
               Command{"Main.java"});
  }

  static void compile_library(const std::string& file, const std::string& source,
                              const Command& more = {}, const std::string& language = "c") {
    write_file(file + ".c", source);
    const Outcome compiled =
        run(Command{"cc", "-shared", "-fPIC", "-x", language, file + ".c", "-o", file} + more);
    ASSERT_TRUE(compiled.succeeded) << compiled.errors;
  }

  static std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(folder)] = read_file(entry);
    }
    return files;
  }

 private:
  std::filesystem::path start_ = std::filesystem::current_path();
  ScratchFolder folder_;
  ScratchFolder cache_;
};

}  // namespace infobind

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/toolchain/process.h"

namespace infobind {

// JAVA_HOME, or else the home of the javac on PATH. Throws a Failure if there is none.
std::filesystem::path find_jdk();
// It changes with the JDK's place and version.
std::string jdk_identity();

// Starts a tool such as "javac" or "java".
Command jdk_tool(const std::string& name);

// For the argument files of the JDK's tools.
std::string argument_line(const std::string& argument);

// Packs all that is in `folder`, so that equal files give equal bytes. It writes `jar` + ".txt".
Command jar_command(const std::filesystem::path& folder, const std::string& jar,
                    const std::vector<std::string>& options = {});

}  // namespace infobind

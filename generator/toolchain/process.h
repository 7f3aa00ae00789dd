#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace infobind {

// A program and its arguments. No shell ever sees them.
using Command = std::vector<std::string>;

struct Outcome {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

// Throws a Failure if the program cannot be started. After a failure, `errors` is never empty.
Outcome run(const Command& command, const std::filesystem::path& directory = {});

// Throws a Failure that names the program unless it succeeds.
std::string output_of(const Command& command, const std::filesystem::path& directory = {});

// Runs the commands in order, as many at a time as there are cores. With an `activity`, it shows
// their progress.
std::vector<Outcome> run_all(const std::vector<Command>& commands, std::string_view activity = "");

// The command in an environment variable such as CXX, or else `usual`.
Command tool(const char* variable, const std::string& usual);

// Splits at spaces that no backslash or quote protects, as a shell would, but expands nothing.
std::vector<std::string> words_of(std::string_view text);

Command operator+(Command command, const std::vector<std::string>& more);

}  // namespace infobind

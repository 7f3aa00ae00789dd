#include "generator/toolchain/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <re2/re2.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <future>
#include <thread>

#include "generator/toolchain/interruption.h"
#include "generator/toolchain/progress.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// A file in memory. Unlike a pipe, it never blocks the child.
class Capture {
 public:
  Capture() : descriptor_(memfd_create("output", MFD_CLOEXEC)) {
    if (descriptor_ < 0)
      throw Failure(fmt::format("cannot capture output: {}", std::strerror(errno)));
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { close(descriptor_); }

  int descriptor() const { return descriptor_; }
  std::string text() const { return read_file(fmt::format("/proc/self/fd/{}", descriptor_)); }

 private:
  int descriptor_;
};

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

// In another locale, the JDK's tools cannot open a path with an accent. Options that were meant for
// the user's own JVMs can keep them from starting.
std::vector<std::string> child_environment() {
  static const RE2 kWithheld("^(LC_ALL|LANGUAGE|(JAVA_TOOL|_JAVA|JDK_JAVAC?)_OPTIONS)=");
  std::vector<std::string> variables{"LC_ALL=C.UTF-8"};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!RE2::PartialMatch(*variable, kWithheld)) variables.emplace_back(*variable);
  }
  return variables;
}

// The child leads a process group, so that one signal reaches all that it starts.
pid_t start_child(Command command, const std::filesystem::path& directory, const Capture& output,
                  const Capture& errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  if (!directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  std::vector<std::string> environment = child_environment();
  pid_t child = 0;
  const std::scoped_lock lock(leftovers().lock);
  const int failure = posix_spawnp(&child, command.front().c_str(), &actions, &attributes,
                                   pointers_to(command).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Failure(fmt::format("cannot run '{}': {}", command.front(), std::strerror(failure)));
  }
  leftovers().process_groups.insert(child);
  return child;
}

int status_of(pid_t child, const std::string& program) {
  int status = 0;
  int error = EINTR;
  while (error == EINTR) error = waitpid(child, &status, 0) < 0 ? errno : 0;
  const std::scoped_lock lock(leftovers().lock);
  leftovers().process_groups.erase(child);
  if (error != 0) {
    throw Failure(fmt::format("cannot wait for '{}': {}", program, std::strerror(error)));
  }
  return status;
}

}  // namespace

Outcome run(const Command& command, const std::filesystem::path& directory) {
  const Capture output;
  const Capture errors;
  const std::string& program = command.front();
  const int status = status_of(start_child(command, directory, output, errors), program);
  Outcome outcome{WIFEXITED(status) && WEXITSTATUS(status) == 0, output.text(), errors.text()};
  if (WIFSIGNALED(status)) {
    outcome.errors += fmt::format("'{}' was ended by signal {}\n", program, WTERMSIG(status));
  } else if (!outcome.succeeded && trim(outcome.errors).empty()) {
    outcome.errors = fmt::format("'{}' failed with status {}\n", program, WEXITSTATUS(status));
  }
  return outcome;
}

std::string output_of(const Command& command, const std::filesystem::path& directory) {
  Outcome outcome = run(command, directory);
  if (outcome.succeeded) return std::move(outcome.output);
  throw Failure(
      fmt::format("cannot use '{}': {}", command.front(), trim(outcome.errors + outcome.output)));
}

std::vector<Outcome> run_all(const std::vector<Command>& commands, std::string_view activity) {
  std::vector<Outcome> outcomes(commands.size());
  std::atomic<size_t> next = 0;
  std::atomic<size_t> done = 0;
  const auto show = [&] {
    if (activity.empty()) return;
    show_progress(fmt::format("[{}/{}] {}", done.load(), commands.size(), activity));
  };
  show();
  const auto work = [&] {
    for (size_t i = next++; i < commands.size(); i = next++) {
      outcomes[i] = run(commands[i]);
      ++done;
      show();
    }
  };
  std::vector<std::future<void>> workers(
      std::min<size_t>(commands.size(), std::max(std::thread::hardware_concurrency(), 1U)));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return outcomes;
}

Command tool(const char* variable, const std::string& usual) {
  const char* chosen = std::getenv(variable);
  if (chosen == nullptr || trim(chosen).empty()) return {usual};
  return std::filesystem::exists(chosen) ? Command{chosen} : words_of(chosen);
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool escapes =
        c == '\\' && i + 1 < text.size() &&
        (quote == 0 || (quote == '"' && contains(std::string_view("\"\\$`"), text[i + 1])));
    if (escapes) {
      words.back() += text[++i];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote != 0 || !is_space(c)) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

Command operator+(Command command, const std::vector<std::string>& more) {
  append(command, more);
  return command;
}

}  // namespace infobind

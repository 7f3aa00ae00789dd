#include "generator/toolchain/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>

namespace infobind {
namespace {

class ProgressLog {
 public:
  ProgressLog() { std::thread(&ProgressLog::keep_writing, this).detach(); }

  void set(std::string_view activity) {
    const std::scoped_lock lock(mutex_);
    activity_ = activity;
  }

 private:
  [[noreturn]] void keep_writing() {
    constexpr std::chrono::seconds kInterval(15);
    for (std::chrono::seconds elapsed = kInterval;; elapsed += kInterval) {
      std::this_thread::sleep_for(kInterval);
      const std::scoped_lock lock(mutex_);
      if (!activity_.empty())
        fmt::print(stderr, "infobind: after {} s: {}\n", elapsed.count(), activity_);
    }
  }

  std::mutex mutex_;
  std::string activity_;
};

}  // namespace

void show_progress(std::string_view activity) {
  const char* terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) == 0 || (terminal != nullptr && std::string_view(terminal) == "dumb")) {
    // Never destroyed, since its thread runs until the program exits.
    static auto* const log = new ProgressLog;
    return log->set(activity);
  }
  // Wrapping is off meanwhile, since a line that wrapped could not be erased.
  fmt::print(stderr, "\r\x1b[K\x1b[?7l{}\x1b[?7h", activity);
}

}  // namespace infobind

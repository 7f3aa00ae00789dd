#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace infobind {

// What a signal must not leave behind. Whoever holds the lock is not interrupted.
struct Leftovers {
  std::mutex lock;
  std::set<pid_t> process_groups;
  std::set<std::filesystem::path> folders;
};

Leftovers& leftovers();

// From now on SIGINT, SIGTERM and SIGHUP clear the leftovers, and then end the program as they
// would have. Call it before any thread starts.
void clean_up_on_signals();

}  // namespace infobind

#include "cpu/parallel.h"

#include <sched.h>

#include <atomic>
#include <cstdlib>
#include <thread>

namespace sd::internal::cpu {
namespace {

/// As OpenMP chooses it: the first number in its variable, or else the cores that we may run on.
int default_limit() {
  constexpr long kMost = 1024;
  const char* given = std::getenv("OMP_NUM_THREADS");
  long count = given == nullptr ? 0 : std::strtol(given, nullptr, 10);
  if (count < 1) {
    cpu_set_t cores;
    count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                            : std::thread::hardware_concurrency();
  }
  return static_cast<int>(std::clamp(count, 1L, kMost));
}

std::atomic<int> limit{default_limit()};

}  // namespace

int thread_limit() { return limit.load(std::memory_order_relaxed); }

void set_thread_limit(int threads) { limit.store(threads, std::memory_order_relaxed); }

}  // namespace sd::internal::cpu

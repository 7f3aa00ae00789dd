#pragma once

#include "common/array/dims.h"
#include "cpu/team.h"

namespace sd::internal::cpu {

/// The least work that pays for waking a thread, in units of one float32 addition.
inline constexpr Index kWorkPerThread = 32768;

int thread_limit();
void set_thread_limit(int threads);

inline int threads_for(Index tasks, Index work) {
  if (tasks < 2 || work < 2 * kWorkPerThread) return 1;
  return static_cast<int>(std::min<Index>({tasks, work / kWorkPerThread, thread_limit()}));
}

/// Splits tasks 0 to `tasks` into one range for each thread, and calls `body(first, last)` on each.
template <class Body>
void parallel_for(Index tasks, Index work, const Body& body) {
  const int threads = threads_for(tasks, work);
  if (threads == 1) return body(Index{0}, tasks);
  const auto start_of = [&](int part) {
    return tasks / threads * part + std::min<Index>(part, tasks % threads);
  };
  const auto run_part = [&](int part) { body(start_of(part), start_of(part + 1)); };
  share_parts(threads, std::cref(run_part));
}

}  // namespace sd::internal::cpu

#pragma once

#include <functional>

#include "common/array/dims.h"

namespace sd::internal::cpu {

/// The least work that pays for waking a thread, in units of one float32 addition.
inline constexpr Index kWorkPerThread = 32768;

int thread_limit();
void set_thread_limit(int threads);

inline int threads_for(Index tasks, Index work) {
  if (tasks < 2 || work < 2 * kWorkPerThread) return 1;
  return static_cast<int>(std::min<Index>({tasks, work / kWorkPerThread, thread_limit()}));
}

void run_on_threads(int threads, Index tasks, const std::function<void(Index, Index)>& body);

/// Splits tasks 0 to `tasks` into one range for each thread, and calls `body(first, last)` on each.
template <class Body>
void parallel_for(Index tasks, Index work, const Body& body) {
  const int threads = threads_for(tasks, work);
  if (threads == 1) return body(Index{0}, tasks);
  run_on_threads(threads, tasks, std::cref(body));
}

}  // namespace sd::internal::cpu

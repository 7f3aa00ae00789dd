#include "cpu/parallel.h"

#include <atomic>
#include <exception>

// In the OpenMP standard. Declared here since omp.h belongs to one compiler, and linters lack it.
extern "C" int omp_get_max_threads();

namespace sd::internal::cpu {
namespace {

// OpenMP keeps its own setting for each thread, but callers expect one for the process.
std::atomic<int> limit{omp_get_max_threads()};

}  // namespace

int thread_limit() { return limit.load(std::memory_order_relaxed); }

void set_thread_limit(int threads) { limit.store(threads, std::memory_order_relaxed); }

void run_on_threads(int threads, Index tasks, const std::function<void(Index, Index)>& body) {
  const auto start_of = [&](int part) {
    return tasks / threads * part + std::min<Index>(part, tasks % threads);
  };
  std::exception_ptr failure;
#pragma omp parallel for num_threads(threads) schedule(static, 1)
  for (int part = 0; part < threads; ++part) {
    try {
      body(start_of(part), start_of(part + 1));
    } catch (...) {
#pragma omp critical
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sd::internal::cpu

#include "cpu/blas_threads.h"

#include <cblas.h>

#include <condition_variable>
#include <mutex>

// Weak, since only the OpenMP build of OpenBLAS brings them into the process.
extern "C" [[gnu::weak]] int omp_get_max_threads();
extern "C" [[gnu::weak]] void omp_set_num_threads(int threads);

namespace sd::internal::cpu {
namespace {

const int build = openblas_get_parallel();

std::mutex mutex;
// Never destroyed: that would block the exit while another thread waits here.
std::condition_variable& room = *new std::condition_variable;
int active_callers = 0;
/// The size that the program gave the pool of the pthread build.
int pool_threads = 1;

}  // namespace

int max_blas_callers() {
  // OpenBLAS has a fixed table of work buffers, and ends the process if its callers use them up.
  constexpr int kWorkBuffers = 64;
  // The serial build may have no lock on that table, and then gives two callers one buffer.
  return build == OPENBLAS_SEQUENTIAL ? 1 : kWorkBuffers;
}

BlasTurn::BlasTurn(int callers) : callers_(callers) {
  std::unique_lock lock(mutex);
  room.wait(lock, [&] { return active_callers + callers <= max_blas_callers(); });
  if (active_callers == 0 && build == OPENBLAS_THREAD) {
    pool_threads = openblas_get_num_threads();
    if (pool_threads != 1) openblas_set_num_threads(1);
  }
  active_callers += callers;
}

BlasTurn::~BlasTurn() {
  const std::scoped_lock lock(mutex);
  active_callers -= callers_;
  if (active_callers == 0 && pool_threads != 1) openblas_set_num_threads(pool_threads);
  room.notify_all();
}

// The OpenMP build follows the calling thread's OpenMP setting, whatever it was told itself.
BlasCaller::BlasCaller() {
  if (build != OPENBLAS_OPENMP || omp_get_max_threads == nullptr) return;
  openmp_threads_ = omp_get_max_threads();
  if (openmp_threads_ != 1) omp_set_num_threads(1);
}

BlasCaller::~BlasCaller() {
  if (openmp_threads_ != 1) omp_set_num_threads(openmp_threads_);
}

}  // namespace sd::internal::cpu

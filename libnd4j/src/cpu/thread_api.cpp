// The calls of NativeOps.h that concern threads.
#include "NativeOps.h"
#include "common/api/device_arguments.h"
#include "cpu/parallel.h"

using namespace sd::internal;

int ompGetMaxThreads() { return cpu::thread_limit(); }

void setOmpNumThreads(int threads) {
  guarded(__func__, [&] {
    require_thread_count(threads);
    cpu::set_thread_limit(threads);
  });
}

// The calls of NativeOps.h that concern threads and the processor.
#include <hwy/targets.h>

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

void initializeDevicesAndFunctions() {}

int binaryLevel() {
  const auto targets = hwy::SupportedTargets() & HWY_TARGETS;
  if ((targets & HWY_AVX3) != 0) return 3;
  return (targets & HWY_AVX2) != 0 ? 2 : 1;
}

int optimalLevel() { return binaryLevel(); }

bool isMinimalRequirementsMet() { return true; }

bool isOptimalRequirementsMet() { return true; }

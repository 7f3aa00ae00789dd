// What nvcc gives a kernel, for a host compiler. It is included ahead of each kernel source.
#pragma once

#include <cuda_runtime_api.h>

#include "host_harness/scheduler.h"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names
#undef __shared__
#undef __launch_bounds__
#undef __forceinline__
// One block runs at a time.
#define __shared__ static
#define __launch_bounds__(...)
#define __forceinline__ inline
#define __CUDA_ARCH_LIST__ 750, 900

using sd::harness::blockIdx;
using sd::harness::gridDim;
using sd::harness::threadIdx;

inline int __ffs(int bits) { return __builtin_ffs(bits); }

inline float __fdividef(float x, float y) { return x / y; }

inline void __syncthreads() { sd::harness::wait_for_block(); }

template <class Word>
Word __shfl_xor_sync(unsigned mask, Word value, int distance) {
  return static_cast<Word>(sd::harness::exchange_in_warp(mask, value, distance));
}
// NOLINTEND(bugprone-reserved-identifier)

template <class Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config, void (*kernel)(Arguments),
                               const Arguments& arguments) {
  static_assert(sizeof arguments <= 4096, "the least room that CUDA has for arguments");
  return sd::harness::run_grid(*config, [&] { kernel(arguments); });
}

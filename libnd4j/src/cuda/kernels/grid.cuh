// Launching a grid, and what its threads do together.
#pragma once

#include <cstring>
#include <type_traits>

#include "cuda/kernels/kernels.h"
#include "cuda/launch_context.h"

#define SD_KERNEL __global__ void __launch_bounds__(CUDA_BLOCK_SIZE)
#define SD_DEVICE __device__ __forceinline__

namespace sd::internal::cuda {

/// Queues enough blocks for `threads`, or as many as are of use: every kernel strides by its grid.
template <class Arguments>
void launch(void (*kernel)(Arguments), Index threads, const Arguments& arguments) {
  constexpr Index kBlocksPerMultiprocessor = 64;
  const LaunchContext& context = LaunchContext::current();
  cudaLaunchConfig_t config{};
  config.gridDim.x = static_cast<unsigned>(std::min(
      divide_rounding_up(threads, kBlock), context.multiprocessors() * kBlocksPerMultiprocessor));
  config.blockDim.x = kBlock;
  config.stream = context.stream();
  check(cudaLaunchKernelEx(&config, kernel, arguments), "launch a kernel");
}

SD_DEVICE Index thread_number() { return Index{blockIdx.x} * kBlock + threadIdx.x; }
SD_DEVICE Index thread_count() { return Index{gridDim.x} * kBlock; }

/// Gives each group of `lanes` adjacent threads a task at a time: `body(task, lane, active)`. A
/// group past the end runs too, as not active, since the others wait for it in `combine_lanes`.
template <class Body>
SD_DEVICE void for_each_group(Index tasks, int lanes, const Body& body) {
  // `lanes` is a power of two.
  const int shift = __ffs(lanes) - 1;
  const int groups = kBlock >> shift;
  const int thread = static_cast<int>(threadIdx.x);
  for (Index first = Index{blockIdx.x} * groups; first < tasks;
       first += Index{gridDim.x} * groups) {
    const Index task = first + (thread >> shift);
    body(task, thread & (lanes - 1), task < tasks);
  }
}

template <class State>
SD_DEVICE State exchange(State state, int distance) {
  constexpr unsigned kWholeWarp = 0xFFFFFFFF;
  using Word = std::conditional_t<sizeof(State) == 4, unsigned, unsigned long long>;
  constexpr std::size_t kWordSize = sizeof(Word);
  // Not std::bit_cast, since a state may have padding.
  Word words[sizeof(State) / kWordSize];
  memcpy(words, &state, sizeof state);
  SD_UNROLL
  for (Word& word : words) word = __shfl_xor_sync(kWholeWarp, word, distance);
  memcpy(&state, words, sizeof state);
  return state;
}

/// Gives every thread of a group the merger of the group's states. The whole block must call it.
template <class State, class Merge>
SD_DEVICE State combine_lanes(State state, int lanes, const Merge& merge) {
  for (int distance = (lanes < kWarp ? lanes : kWarp) / 2; distance > 0; distance /= 2)
    state = merge(state, exchange(state, distance));
  if (lanes <= kWarp) return state;

  __shared__ State of_warps[kBlock / kWarp];
  const int thread = static_cast<int>(threadIdx.x);
  if (thread % kWarp == 0) of_warps[thread / kWarp] = state;
  __syncthreads();
  const int first = thread / lanes * (lanes / kWarp);
  state = of_warps[first];
  SD_KEEP_LOOP
  for (int warp = 1; warp < lanes / kWarp; ++warp) state = merge(state, of_warps[first + warp]);
  __syncthreads();
  return state;
}

/// As `combine_lanes`, in fewer instructions, for groups of whole warps and a commutative `merge`.
template <class State, class Merge>
SD_DEVICE State combine_warps(State state, int lanes, const Merge& merge) {
  constexpr int kWarps = kBlock / kWarp;
  SD_UNROLL
  for (int distance = 1; distance < kWarp; distance *= 2)
    state = merge(state, exchange(state, distance));
  if (lanes == kWarp) return state;

  __shared__ State of_warps[kWarps];
  const unsigned warp = threadIdx.x / kWarp;
  if (threadIdx.x % kWarp == 0) of_warps[warp] = state;
  __syncthreads();
  state = of_warps[warp ^ (threadIdx.x & (lanes / kWarp - 1))];
  SD_UNROLL
  for (int distance = 1; distance < kWarps; distance *= 2) {
    if (distance * kWarp < lanes) state = merge(state, exchange(state, distance));
  }
  __syncthreads();
  return state;
}

/// Calls `body` with an enumerator from `kFirst` to `kLast` as a std::integral_constant. All
/// threads take the same branch, so one kernel serves many ops for a few comparisons.
template <auto kFirst, auto kLast, class Body>
SD_DEVICE void with_constant(decltype(kFirst) value, const Body& body) {
  using Enum = decltype(kFirst);
  if constexpr (kFirst == kLast) {
    body(std::integral_constant<Enum, kFirst>());
  } else {
    constexpr int kMiddle = (static_cast<int>(kFirst) + static_cast<int>(kLast)) / 2;
    if (static_cast<int>(value) <= kMiddle) {
      with_constant<kFirst, static_cast<Enum>(kMiddle)>(value, body);
    } else {
      with_constant<static_cast<Enum>(kMiddle + 1), kLast>(value, body);
    }
  }
}

}  // namespace sd::internal::cuda

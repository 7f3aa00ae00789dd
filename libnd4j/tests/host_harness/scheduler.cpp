#include "host_harness/scheduler.h"

#include <sys/mman.h>
#include <ucontext.h>

#include <algorithm>
#include <array>
#include <bit>

#include "host_harness/device.h"
#include "system/pointercast.h"

// A caller must assume nothing about which registers or variables a switch leaves alone.
#if __has_cpp_attribute(gnu::noipa)
#define SD_OPAQUE [[gnu::noipa]]
#else
#define SD_OPAQUE [[gnu::noinline]]
#endif

namespace sd::harness {

uint3 threadIdx;
uint3 blockIdx;
uint3 gridDim;

namespace {

constexpr int kThreads = CUDA_BLOCK_SIZE;
constexpr int kWarp = 32;
constexpr std::size_t kStackBytes = std::size_t{256} << 10;

/// A place to go on from. swapcontext makes a system call, and a block switches thousands of times.
using Place = std::array<void*, 5>;

SD_OPAQUE void jump_to(Place& place) { __builtin_longjmp(place.data(), 1); }

SD_OPAQUE void switch_places(Place& from, Place& to) {
  if (__builtin_setjmp(from.data()) == 0) jump_to(to);
}

struct Thread {
  enum class State { kAtShuffle, kAtBarrier, kDone };

  Place place{};
  State state = State::kDone;
  int distance = 0;
  std::uint64_t offered = 0;
  std::uint64_t received = 0;
};
using enum Thread::State;

std::array<Thread, kThreads> threads;
Place scheduler_place;
const std::function<void()>* running_kernel = nullptr;

void pause(Thread::State state) {
  Thread& self = threads[threadIdx.x];
  self.state = state;
  switch_places(self.place, scheduler_place);
}

void thread_main() {
  for (;;) {
    pause(kDone);
    (*running_kernel)();
  }
}

SD_OPAQUE void start_thread() {
  ucontext_t context;
  require(getcontext(&context) == 0, "getcontext failed");
  void* stack =
      mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(stack != MAP_FAILED && mprotect(stack, 1, PROT_NONE) == 0, "no memory for a stack");
  context.uc_stack = {stack, 0, kStackBytes};
  context.uc_link = nullptr;
  makecontext(&context, thread_main, 0);
  if (__builtin_setjmp(scheduler_place.data()) == 0) setcontext(&context);
}

/// Runs a warp until it ends or reaches a barrier, and says which.
Thread::State run_warp(int first, bool backwards) {
  Thread* const warp = &threads[first];
  for (;;) {
    for (int i = 0; i < kWarp; ++i) {
      const int lane = backwards ? kWarp - 1 - i : i;
      threadIdx.x = first + lane;
      switch_places(scheduler_place, warp[lane].place);
    }
    for (int lane = 0; lane < kWarp; ++lane) {
      require(warp[lane].state == warp[0].state, "a warp's threads parted at a shuffle or barrier");
      if (warp[0].state == kAtShuffle)
        warp[lane].received = warp[lane ^ warp[lane].distance].offered;
    }
    if (warp[0].state != kAtShuffle) return warp[0].state;
  }
}

/// Each warp gets as far ahead of the next as the barriers let it, so a missing one shows.
void run_block(bool backwards) {
  for (int waiting = 1; waiting != 0;) {
    waiting = 0;
    for (int first = 0; first < kThreads; first += kWarp) {
      if (run_warp(backwards ? kThreads - kWarp - first : first, backwards) == kAtBarrier)
        waiting += kWarp;
    }
    require(waiting == 0 || waiting == kThreads,
            "only some of a block's threads reached a barrier");
  }
}

}  // namespace

cudaError_t run_grid(const cudaLaunchConfig_t& config, const std::function<void()>& kernel) {
  return on_device("cudaLaunchKernelEx", [&] {
    require(config.blockDim.x == kThreads, "a block is not CUDA_BLOCK_SIZE threads");
    require_stream(config.stream);
    if (config.gridDim.x == 0) return cudaErrorInvalidConfiguration;
    if (running_kernel == nullptr) {
      for (threadIdx.x = 0; threadIdx.x < kThreads; ++threadIdx.x) start_thread();
    }
    running_kernel = &kernel;
    // A GPU promises no order, so the order of blocks and of threads keeps changing.
    static unsigned launches = 0;
    const bool backwards = std::popcount(++launches) % 2 == 0;
    // Every kernel strides by its grid, so a smaller grid must do, and makes blocks reuse their
    // shared memory.
    gridDim.x = std::popcount(launches) % 4 < 2 ? std::min(config.gridDim.x, 2U) : config.gridDim.x;
    for (unsigned i = 0; i < gridDim.x; ++i) {
      blockIdx.x = backwards ? gridDim.x - 1 - i : i;
      run_block(backwards != (i % 2 == 0));
    }
    return cudaSuccess;
  });
}

void wait_for_block() { pause(kAtBarrier); }

std::uint64_t exchange_in_warp(unsigned mask, std::uint64_t value, int distance) {
  require(mask == 0xFFFFFFFF && distance >= 0 && distance < kWarp, "a shuffle is not of one warp");
  Thread& self = threads[threadIdx.x];
  self.offered = value;
  self.distance = distance;
  pause(kAtShuffle);
  return self.received;
}

}  // namespace sd::harness

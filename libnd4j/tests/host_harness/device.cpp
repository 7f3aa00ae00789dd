#include "host_harness/device.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <string_view>

#include "host_harness/controls.h"

// Declared here since sanitizer/asan_interface.h belongs to one compiler, and linters lack it.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void __asan_poison_memory_region(const volatile void* address, std::size_t size);
extern "C" void __asan_unpoison_memory_region(const volatile void* address, std::size_t size);
// NOLINTEND(bugprone-reserved-identifier)

namespace sd::harness {
namespace {

struct Block {
  std::size_t bytes;
  int device;
};

struct State {
  std::mutex mutex;
  std::map<const std::byte*, Block, std::greater<>> blocks;
  std::map<std::string_view, int> calls;
  std::array<std::atomic<int>, kDevices.size()> bindings{};
  int successes_left = -1;
  const char* failed = nullptr;
};

thread_local int context = kNoContext;

State& state() {
  static auto& instance = *new State;
  return instance;
}

}  // namespace

void report_fault(const char* fault) {
  std::fprintf(stderr, "host harness: %s\n", fault);
  std::abort();
}

int bound_device() { return context; }

int current_device() { return std::max(context, 0); }

void bind(int device) {
  context = device;
  if (device != kNoContext) ++state().bindings.at(device);
}

void bind_if_unbound() {
  if (context == kNoContext) bind(0);
}

void count(const char* event) { ++state().calls[event]; }

int count_bindings(int device) { return state().bindings.at(device); }

cudaError_t on_host(const char* function, const std::function<cudaError_t()>& body) {
  const std::scoped_lock lock(state().mutex);
  count(function);
  const bool fails = state().successes_left == 0;
  if (state().successes_left >= 0) --state().successes_left;
  if (!fails) return body();
  state().failed = function;
  return cudaErrorUnknown;
}

cudaError_t on_device(const char* function, const std::function<cudaError_t()>& body) {
  return on_host(function, [&] {
    for (const auto& [start, block] : state().blocks) {
      if (block.device == current_device()) __asan_unpoison_memory_region(start, block.bytes);
    }
    const cudaError_t status = body();
    for (const auto& [start, block] : state().blocks)
      __asan_poison_memory_region(start, block.bytes);
    return status;
  });
}

void* allocate_on_device(int device, std::size_t bytes) {
  constexpr std::size_t kAlignment = 256;
  void* memory = nullptr;
  if (bytes > free_bytes(device) || posix_memalign(&memory, kAlignment, bytes) != 0) return nullptr;
  // NaN in every floating type, so that a read of what nothing wrote shows in the result.
  std::memset(memory, 0xFF, bytes);
  __asan_poison_memory_region(memory, bytes);
  state().blocks[static_cast<std::byte*>(memory)] = {bytes, device};
  return memory;
}

bool free_on_device(void* memory) {
  if (state().blocks.erase(static_cast<std::byte*>(memory)) == 0) return false;
  std::free(memory);
  return true;
}

int device_holding(const void* address) {
  const auto* byte = static_cast<const std::byte*>(address);
  const auto found = state().blocks.lower_bound(byte);
  if (found == state().blocks.end() || byte >= found->first + found->second.bytes) return -1;
  return found->second.device;
}

std::size_t free_bytes(int device) {
  std::size_t bytes = kDevices.at(device).bytes;
  for (const auto& [start, block] : state().blocks)
    bytes -= block.device == device ? block.bytes : 0;
  return bytes;
}

void require_stream(cudaStream_t stream) {
  bind_if_unbound();
  require(stream != nullptr && stream->device == current_device(),
          "work was queued in the default stream, or in another device's");
}

int count_calls(const char* function) {
  const std::scoped_lock lock(state().mutex);
  const auto found = state().calls.find(function);
  return found == state().calls.end() ? 0 : found->second;
}

void fail_after(int successes) {
  const std::scoped_lock lock(state().mutex);
  state().successes_left = successes;
  state().failed = nullptr;
}

const char* failed_function() {
  const std::scoped_lock lock(state().mutex);
  return state().failed;
}

int count_device_blocks() {
  const std::scoped_lock lock(state().mutex);
  return static_cast<int>(state().blocks.size());
}

}  // namespace sd::harness

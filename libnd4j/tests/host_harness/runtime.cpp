// The part of the CUDA runtime that the library and its benchmark call. The toolkit's own header
// declares these, so their signatures are the real ones.
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>

#pragma GCC visibility push(default)
#include <cuda_runtime_api.h>
#pragma GCC visibility pop

#include "host_harness/device.h"

using namespace sd::harness;

struct CUmemPoolHandle_st {
  int device;
};

struct CUevent_st {
  std::chrono::steady_clock::time_point recorded;
  long uploads_before = 0;
};

namespace {

template <class Body>
cudaError_t succeed(const char* function, const Body& body) {
  return on_host(function, [&] {
    body();
    return cudaSuccess;
  });
}

struct PinnedBlock {
  std::size_t bytes;
  /// The number of the latest upload from each address.
  std::map<const std::byte*, long> uploads;
};

auto& pinned_blocks = *new std::map<const std::byte*, PinnedBlock, std::greater<>>;
long uploads_queued = 0;
long uploads_finished = 0;

/// A GPU reads pinned memory only when the upload's turn comes, so it may not be used again before.
void note_upload(const void* from, std::size_t bytes) {
  const auto* first = static_cast<const std::byte*>(from);
  const auto found = pinned_blocks.lower_bound(first);
  if (found == pinned_blocks.end() || first >= found->first + found->second.bytes)
    return count("pageable upload");
  auto& uploads = found->second.uploads;
  for (auto earlier = uploads.lower_bound(first);
       earlier != uploads.end() && earlier->first < first + bytes; ++earlier)
    require(earlier->second <= uploads_finished, "pinned memory was reused before its upload");
  uploads[first] = ++uploads_queued;
}

cudaError_t allocate(const char* function, void** memory, std::size_t bytes, int device) {
  bind_if_unbound();
  return on_host(function, [&] {
    *memory = allocate_on_device(device, bytes);
    return *memory == nullptr ? cudaErrorMemoryAllocation : cudaSuccess;
  });
}

}  // namespace

cudaError_t cudaGetLastError() { return cudaSuccess; }

const char* cudaGetErrorName(cudaError_t error) {
  return error == cudaErrorMemoryAllocation ? "cudaErrorMemoryAllocation" : "cudaErrorUnknown";
}

const char* cudaGetErrorString(cudaError_t) { return "the harness failed the call"; }

cudaError_t cudaDriverGetVersion(int* version) {
  return succeed(__func__, [&] { *version = CUDART_VERSION; });
}

cudaError_t cudaGetDeviceCount(int* count) {
  return succeed(__func__, [&] { *count = kDevices.size(); });
}

cudaError_t cudaGetDevice(int* device) {
  return succeed(__func__, [&] { *device = current_device(); });
}

cudaError_t cudaSetDevice(int device) {
  return succeed(__func__, [&] { bind(device); });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int) {
  return succeed(__func__,
                 [&] { std::snprintf(properties->name, sizeof properties->name, "Host harness"); });
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return succeed(__func__, [&] {
    const Model& model = kDevices.at(device);
    // So small that a test's arrays make kernels stride.
    if (attribute == cudaDevAttrMultiProcessorCount) *value = 1;
    if (attribute == cudaDevAttrComputeCapabilityMajor) *value = model.major;
    if (attribute == cudaDevAttrComputeCapabilityMinor) *value = model.minor;
    if (attribute == cudaDevAttrMemoryPoolsSupported) *value = model.has_pools ? 1 : 0;
  });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  return succeed(__func__, [&] {
    bind_if_unbound();
    *free = free_bytes(current_device());
    *total = kDevices.at(current_device()).bytes;
  });
}

cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties) {
  return succeed(__func__, [&] { *pool = new CUmemPoolHandle_st{properties->location.id}; });
}

cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) {
  return succeed(__func__, [&] { delete pool; });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
  return succeed(__func__, [] {});
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, size_t) {
  return succeed(__func__, [] {});
}

cudaError_t cudaMallocFromPoolAsync(void** memory, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream) {
  require_stream(stream);
  return allocate(__func__, memory, bytes, pool->device);
}

cudaError_t cudaMalloc(void** memory, size_t bytes) {
  return allocate(__func__, memory, bytes, current_device());
}

cudaError_t cudaFreeAsync(void* memory, cudaStream_t stream) {
  require_stream(stream);
  return succeed(__func__, [&] { require(free_on_device(memory), "a bad address was freed"); });
}

cudaError_t cudaFree(void* memory) {
  return on_host(__func__,
                 [&] { return free_on_device(memory) ? cudaSuccess : cudaErrorInvalidValue; });
}

cudaError_t cudaHostAlloc(void** memory, size_t bytes, unsigned) {
  bind_if_unbound();
  return succeed(__func__, [&] {
    *memory = std::malloc(bytes);
    pinned_blocks[static_cast<std::byte*>(*memory)] = {bytes, {}};
  });
}

cudaError_t cudaFreeHost(void* memory) {
  return succeed(__func__, [&] {
    pinned_blocks.erase(static_cast<std::byte*>(memory));
    std::free(memory);
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* address) {
  return succeed(__func__, [&] {
    attributes->device = device_holding(address);
    attributes->type = attributes->device < 0 ? cudaMemoryTypeUnregistered : cudaMemoryTypeDevice;
  });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind direction,
                            cudaStream_t stream) {
  constexpr std::array kNames{"cudaMemcpyAsync", "upload", "download", "cudaMemcpyAsync"};
  require_stream(stream);
  return on_device(kNames.at(direction), [&] {
    if (bytes == 0) return cudaSuccess;
    if ((device_holding(from) < 0 ? 0 : 2) + (device_holding(to) < 0 ? 0 : 1) != direction)
      return cudaErrorInvalidValue;
    if (direction == cudaMemcpyHostToDevice) note_upload(from, bytes);
    std::memcpy(to, from, bytes);
    return cudaSuccess;
  });
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream) {
  require_stream(stream);
  return on_device(__func__, [&] {
    if (bytes == 0) return cudaSuccess;
    if (device_holding(to) < 0) return cudaErrorInvalidValue;
    std::memset(to, value, bytes);
    return cudaSuccess;
  });
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  bind_if_unbound();
  return succeed(__func__, [&] { *stream = new CUstream_st{current_device()}; });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return succeed(__func__, [&] { delete stream; });
}

cudaError_t cudaStreamSynchronize(cudaStream_t) {
  bind_if_unbound();
  return succeed(__func__, [] { uploads_finished = uploads_queued; });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t event, unsigned) {
  return succeed(__func__, [&] {
    require(event->recorded != CUevent_st().recorded, "a stream waits for an unrecorded event");
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) {
  return succeed(__func__, [&] { *event = new CUevent_st; });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return succeed(__func__, [&] { delete event; });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t) {
  return succeed(__func__, [&] { *event = {std::chrono::steady_clock::now(), uploads_queued}; });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return succeed(__func__,
                 [&] { uploads_finished = std::max(uploads_finished, event->uploads_before); });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
  return succeed(__func__, [&] {
    *milliseconds =
        std::chrono::duration<float, std::milli>(end->recorded - start->recorded).count();
  });
}

// The calls of NativeOps.h that concern threads, devices and raw memory.
#include <map>

#include "NativeOps.h"
#include "common/api/device_arguments.h"
#include "cuda/launch_context.h"

using namespace sd::internal;
using namespace sd::internal::cuda;

namespace {

struct MemoryState {
  std::size_t free = 0;
  std::size_t total = 0;
};

MemoryState memory_of(int device) {
  const DeviceScope scope(device);
  MemoryState state;
  check(cudaMemGetInfo(&state.free, &state.total), "measure the device's memory");
  return state;
}

/// Runs `body` for a device number that has been checked.
template <class Body>
auto for_device(const char* function, int device, const Body& body) {
  return guarded(function, [&] {
    require_device_number(device);
    return body();
  });
}

}  // namespace

int ompGetMaxThreads() { return 1; }

void setOmpNumThreads(int threads) {
  guarded(__func__, [&] { require_thread_count(threads); });
}

void initializeDevicesAndFunctions() {
  guarded(__func__, [] { LaunchContext::current(); });
}

int binaryLevel() { return 0; }

int optimalLevel() { return 0; }

bool isMinimalRequirementsMet() {
  return guarded(__func__, [] {
    require_usable(current_device());
    return true;
  });
}

bool isOptimalRequirementsMet() { return isMinimalRequirementsMet(); }

int getAvailableDevices() { return guarded(__func__, &count_devices); }

int getDevice() { return guarded(__func__, &current_device); }

int setDevice(int deviceId) {
  return for_device(__func__, deviceId, [&] {
    check(cudaSetDevice(deviceId), "select the device");
    return 1;
  });
}

int isDeviceUsable(int deviceId) {
  return for_device(__func__, deviceId, [&] {
    require_usable(deviceId);
    return 1;
  });
}

const char* getDeviceName(int deviceId) {
  return for_device(__func__, deviceId, [&] {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, deviceId), "describe the device");
    static std::mutex mutex;
    static auto& names = *new std::map<int, std::string>;
    const std::scoped_lock lock(mutex);
    return names.try_emplace(deviceId, properties.name).first->second.c_str();
  });
}

int getDeviceMajor(int deviceId) {
  return for_device(__func__, deviceId,
                    [&] { return attribute_of(deviceId, cudaDevAttrComputeCapabilityMajor); });
}

int getDeviceMinor(int deviceId) {
  return for_device(__func__, deviceId,
                    [&] { return attribute_of(deviceId, cudaDevAttrComputeCapabilityMinor); });
}

Nd4jLong getDeviceTotalMemory(int deviceId) {
  return for_device(__func__, deviceId,
                    [&] { return static_cast<Nd4jLong>(memory_of(deviceId).total); });
}

Nd4jLong getDeviceFreeMemory(int deviceId) {
  return for_device(__func__, deviceId, [&] {
    LaunchContext::of(deviceId).trim();
    return static_cast<Nd4jLong>(memory_of(deviceId).free);
  });
}

Nd4jPointer mallocHost(Nd4jLong memorySize, int) {
  return guarded(__func__, [&] {
    require_size(memorySize);
    void* memory = nullptr;
    check(cudaHostAlloc(&memory, std::max<Index>(memorySize, 1), cudaHostAllocPortable),
          concat("allocate ", memorySize, " bytes of pinned memory").c_str());
    return memory;
  });
}

int freeHost(Nd4jPointer pointer) {
  return guarded_success(__func__, [&] {
    if (pointer != nullptr) check(cudaFreeHost(pointer), "free pinned memory");
  });
}

Nd4jPointer mallocDevice(Nd4jLong memorySize, int deviceId, int) {
  return for_device(__func__, deviceId, [&] {
    require_size(memorySize);
    const DeviceScope scope(deviceId);
    // Not from the pool, whose memory is ready only in the ops' stream.
    void* memory = nullptr;
    check(cudaMalloc(&memory, std::max<Index>(memorySize, 1)),
          concat("allocate ", memorySize, " bytes on device ", deviceId).c_str());
    return memory;
  });
}

int freeDevice(Nd4jPointer pointer, int deviceId) {
  if (pointer == nullptr) return 1;
  return for_device(__func__, deviceId, [&] {
    const DeviceScope scope(deviceId);
    check(cudaFree(pointer), "free device memory");
    return 1;
  });
}

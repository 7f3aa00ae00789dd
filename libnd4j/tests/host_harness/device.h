// The state of the two small GPUs that the harness stands in for. Work is done as it is queued.
#pragma once

#include <cuda_runtime_api.h>

#include <functional>

namespace sd::harness {

inline constexpr int kDevices = 2;

[[noreturn]] void report_fault(const char* fault);

/// Ends the process for a misuse of CUDA.
inline void require(bool condition, const char* fault) {
  if (!condition) report_fault(fault);
}

int& current_device();

/// Counts a call, and runs it unless a test has asked for it to fail.
cudaError_t on_host(const char* function, const std::function<cudaError_t()>& body);

/// As `on_host`. Only in here does AddressSanitizer allow device memory to be touched.
cudaError_t on_device(const char* function, const std::function<cudaError_t()>& body);

// The rest is for use inside those two.

/// Null if the device is full.
void* allocate_on_device(int device, std::size_t bytes);
bool free_on_device(void* memory);

/// The device that holds an address, or -1 for the host.
int device_holding(const void* address);

std::size_t free_bytes(int device);
inline constexpr std::size_t kTotalBytes = std::size_t{4} << 30;

/// The stream must belong to this thread's device.
void require_stream(cudaStream_t stream);

}  // namespace sd::harness

struct CUstream_st {
  int device;
};

// The state of the small GPUs that the harness stands in for. Work is done as it is queued.
#pragma once

#include <cuda_runtime_api.h>

#include <array>
#include <functional>

namespace sd::harness {

struct Model {
  int major;
  int minor;
  std::size_t bytes;
  bool has_pools = true;
};

/// The second has no bfloat16 products and little memory. The library cannot use the last two.
inline constexpr std::array kDevices{
    Model{9, 0, std::size_t{4} << 30}, Model{7, 5, std::size_t{16} << 20},
    Model{7, 0, std::size_t{16} << 20}, Model{9, 0, std::size_t{16} << 20, false}};

[[noreturn]] void report_fault(const char* fault);

/// Ends the process for a misuse of CUDA.
inline void require(bool condition, const char* fault) {
  if (!condition) report_fault(fault);
}

inline constexpr int kNoContext = -1;

/// The device of this thread's context, which starts as `kNoContext`.
int bound_device();
/// The same as the runtime reports it.
int current_device();

/// Makes a device's context, or none, the current one.
void bind(int device);

/// What the runtime does in any call that needs a context. cuBLAS and the driver do not.
void bind_if_unbound();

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
void count(const char* event);

/// The stream must belong to this thread's device.
void require_stream(cudaStream_t stream);

}  // namespace sd::harness

struct CUstream_st {
  int device;
};

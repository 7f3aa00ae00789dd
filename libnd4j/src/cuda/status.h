#pragma once

#include <cuda_runtime_api.h>

#include <string_view>

namespace sd::internal::cuda {

[[noreturn]] void fail_with(cudaError_t status, std::string_view action);

/// Throws for a failure. `action` completes "cannot ...".
inline void check(cudaError_t status, const char* action) {
  if (status != cudaSuccess) fail_with(status, action);
}

/// For a clean-up that cannot throw. A failure that breaks the device shows again in the next call.
inline void forget(cudaError_t status) noexcept {
  if (status != cudaSuccess) cudaGetLastError();
}

}  // namespace sd::internal::cuda

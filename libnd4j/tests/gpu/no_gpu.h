#pragma once

#include <string_view>

namespace sd::test {

/// Whether an error of libnd4jcuda says that there is no GPU, or no driver that can run the
/// library. Only then may a test skip: any other error is a GPU that failed.
inline bool means_no_gpu(std::string_view error) {
  return error.ends_with("(cudaErrorNoDevice)") || error.ends_with("(cudaErrorInsufficientDriver)");
}

}  // namespace sd::test

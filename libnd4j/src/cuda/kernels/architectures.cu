#include <algorithm>

#include "cuda/devices.h"

namespace sd::internal::cuda {

// Only nvcc knows what "native" or "all" came to.
int least_compute_capability() { return std::min({__CUDA_ARCH_LIST__}) / 10; }

}  // namespace sd::internal::cuda

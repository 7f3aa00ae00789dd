#include "cuda/status.h"

#include "common/error.h"

namespace sd::internal::cuda {
namespace {

std::string version_text(int version) { return concat(version / 1000, ".", version % 1000 / 10); }

std::string cause_of(cudaError_t status) {
  if (status == cudaErrorMemoryAllocation) return "out of memory";
  if (status == cudaErrorNoDevice) return "no CUDA device is present";
  if (status != cudaErrorInsufficientDriver) return cudaGetErrorString(status);
  // CUDA calls a missing driver an old one.
  int driver = 0;
  forget(cudaDriverGetVersion(&driver));
  if (driver == 0) return "no CUDA driver is installed";
  return concat("the driver supports CUDA ", version_text(driver), ", and the library needs ",
                version_text(CUDART_VERSION));
}

}  // namespace

void fail_with(cudaError_t status, std::string_view action) {
  // CUB would take the thread's last error for one of its own.
  forget(status);
  fail(ND4J_STATUS_KERNEL_FAILURE, "cannot ", action, ": ", cause_of(status), " (",
       cudaGetErrorName(status), ")");
}

}  // namespace sd::internal::cuda

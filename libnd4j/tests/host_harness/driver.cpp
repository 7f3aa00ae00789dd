// The driver's stack of contexts, which the library finds through the runtime.
#include <cuda.h>

#include <string_view>

#pragma GCC visibility push(default)
#include <cuda_runtime_api.h>
#pragma GCC visibility pop

#include "host_harness/device.h"

using namespace sd::harness;

struct CUctx_st {
  int device;
};

namespace {

thread_local std::array<int, 4> covered;
thread_local int depth = 0;

CUresult get_device(CUdevice* device, int ordinal) {
  *device = ordinal;
  return CUDA_SUCCESS;
}

CUresult retain_primary_context(CUcontext* context, CUdevice device) {
  *context = new CUctx_st{device};
  return CUDA_SUCCESS;
}

CUresult push(CUcontext context) {
  covered.at(depth++) = bound_device();
  bind(context->device);
  return CUDA_SUCCESS;
}

CUresult pop(CUcontext*) {
  require(depth > 0, "a context was popped that was not pushed");
  bind(covered.at(--depth));
  return CUDA_SUCCESS;
}

void* function_named(std::string_view name) {
  if (name == "cuDeviceGet") return reinterpret_cast<void*>(get_device);
  if (name == "cuDevicePrimaryCtxRetain") return reinterpret_cast<void*>(retain_primary_context);
  if (name == "cuCtxPushCurrent") return reinterpret_cast<void*>(push);
  return name == "cuCtxPopCurrent" ? reinterpret_cast<void*>(pop) : nullptr;
}

}  // namespace

cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned,
                                             unsigned long long, cudaDriverEntryPointQueryResult*) {
  return on_host(__func__, [&] {
    *function = function_named(name);
    return cudaSuccess;
  });
}

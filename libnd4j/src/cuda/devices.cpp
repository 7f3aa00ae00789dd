#include "cuda/devices.h"

#include <cudaTypedefs.h>

#include <map>
#include <mutex>

#include "common/error.h"

namespace sd::internal::cuda {
namespace {

template <class Function>
Function driver_function(const char* name, unsigned version) {
  void* address = nullptr;
  check(cudaGetDriverEntryPointByVersion(name, &address, version, cudaEnableDefault, nullptr),
        "select the device");
  if (address == nullptr) fail_with(cudaErrorSymbolNotFound, "select the device");
  return reinterpret_cast<Function>(address);
}

/// The runtime can go back to a thread's device only by cudaSetDevice, which makes a context of
/// hundreds of megabytes on GPU 0 if the thread had none. The driver's stack can go back to none.
class ContextStack {
 public:
  static ContextStack& instance() {
    // Never destroyed: a JVM's cleaner thread may still free buffers while the process exits.
    static auto& stack = *new ContextStack;
    return stack;
  }

  void push(int device) { require_success(push_(primary_context(device))); }

  void pop() noexcept {
    CUcontext popped = nullptr;
    pop_(&popped);
  }

 private:
  static void require_success(CUresult result) {
    // The two interfaces number their errors alike.
    check(static_cast<cudaError_t>(result), "select the device");
  }

  CUcontext primary_context(int device) {
    const std::scoped_lock lock(mutex_);
    CUcontext& context = contexts_[device];
    if (context != nullptr) return context;
    CUdevice handle = 0;
    require_success(get_device_(&handle, device));
    require_success(retain_(&context, handle));
    return context;
  }

  PFN_cuDeviceGet_v2000 get_device_ = driver_function<PFN_cuDeviceGet_v2000>("cuDeviceGet", 2000);
  PFN_cuDevicePrimaryCtxRetain_v7000 retain_ =
      driver_function<PFN_cuDevicePrimaryCtxRetain_v7000>("cuDevicePrimaryCtxRetain", 7000);
  PFN_cuCtxPushCurrent_v4000 push_ =
      driver_function<PFN_cuCtxPushCurrent_v4000>("cuCtxPushCurrent", 4000);
  PFN_cuCtxPopCurrent_v4000 pop_ =
      driver_function<PFN_cuCtxPopCurrent_v4000>("cuCtxPopCurrent", 4000);
  std::mutex mutex_;
  std::map<int, CUcontext> contexts_;
};

}  // namespace

int count_devices() {
  int count = 0;
  check(cudaGetDeviceCount(&count), "use a GPU");
  if (count == 0) fail_with(cudaErrorNoDevice, "use a GPU");
  return count;
}

int current_device() {
  int device = 0;
  check(cudaGetDevice(&device), "use a GPU");
  return device;
}

void require_device_number(int device) {
  const int count = count_devices();
  if (device < 0 || device >= count)
    fail(ND4J_STATUS_BAD_ARGUMENTS, "device ", device, " is outside 0 to ", count - 1);
}

int attribute_of(int device, cudaDeviceAttr attribute) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, attribute, device), "describe the device");
  return value;
}

void require_usable(int device) {
  const int major = attribute_of(device, cudaDevAttrComputeCapabilityMajor);
  const int minor = attribute_of(device, cudaDevAttrComputeCapabilityMinor);
  const int least = least_compute_capability();
  if (10 * major + minor < least) {
    fail(ND4J_STATUS_KERNEL_FAILURE, "cannot use a GPU: device ", device,
         " has compute capability ", major, ".", minor, ", and the library needs ", least / 10, ".",
         least % 10);
  }
  if (attribute_of(device, cudaDevAttrMemoryPoolsSupported) == 0)
    fail(ND4J_STATUS_KERNEL_FAILURE, "cannot use a GPU: device ", device, " has no memory pools");
}

DeviceScope::DeviceScope(int device) : switched_(device != current_device()) {
  if (switched_) ContextStack::instance().push(device);
}

DeviceScope::~DeviceScope() {
  if (switched_) ContextStack::instance().pop();
}

}  // namespace sd::internal::cuda

#pragma once

#include "cuda/status.h"

namespace sd::internal::cuda {

/// The number of devices, which is at least 1, or else this throws.
int count_devices();
int current_device();
void require_device_number(int device);
int attribute_of(int device, cudaDeviceAttr attribute);

/// Refuses a device on which the kernels or the memory pool cannot work. It makes no context.
void require_usable(int device);

/// The least for which there are kernels, as 75 for 7.5.
int least_compute_capability();

/// Makes a device this thread's own for a while.
class DeviceScope {
 public:
  explicit DeviceScope(int device);
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope();

 private:
  bool switched_;
};

}  // namespace sd::internal::cuda

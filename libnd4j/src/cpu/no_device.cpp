// Memory, devices and streams for a back end that has only the host.
#include <cstring>

#include "NativeOps.h"
#include "common/api/device_arguments.h"
#include "common/array/host_storage.h"
#include "common/backend.h"

using namespace sd::internal;

std::shared_ptr<Storage> backend::allocate_storage(Index bytes, Storage::Contents contents) {
  return std::make_shared<HostStorage>(bytes, contents);
}

std::shared_ptr<Storage> backend::borrow_storage(void* host, void*, Index bytes) {
  require_range(host, bytes, "the host memory");
  return std::make_shared<HostStorage>(host, bytes);
}

Storage* backend::bare_device_memory() { return nullptr; }

// Small enough to be in the cache still when it is read back.
Index backend::scratch_bytes() { return Index{8} << 20; }

void backend::read_parameters(const void* from, void* to, Index bytes) {
  std::memcpy(to, from, bytes);
}

void backend::enter_callers_stream(Nd4jPointer*) {}

void backend::leave_callers_stream(Nd4jPointer*) {}

namespace {

[[noreturn]] void fail_for_device() {
  fail(ND4J_STATUS_KERNEL_FAILURE, "this is the CPU library, which has no device");
}

template <class Result>
Result refuse(const char* function) {
  return guarded(function, []() -> Result { fail_for_device(); });
}

int copy_on_host(const char* function, void* to, const void* from, Index bytes, int direction) {
  return guarded_success(function, [&] {
    require_copy(to, from, bytes, direction);
    if (direction != 0) fail_for_device();
    if (bytes != 0) std::memmove(to, from, bytes);
  });
}

}  // namespace

int getAvailableDevices() { return 0; }

int getDevice() { return 0; }

Nd4jPointer mallocHost(Nd4jLong memorySize, int) {
  return guarded(__func__, [&] { return allocate_bytes(memorySize).release(); });
}

int freeHost(Nd4jPointer pointer) {
  std::free(pointer);
  return 1;
}

int memcpySync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags, Nd4jPointer) {
  return copy_on_host(__func__, dst, src, size, flags);
}

int memcpyAsync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags, Nd4jPointer) {
  return copy_on_host(__func__, dst, src, size, flags);
}

int setDevice(int) { return refuse<int>(__func__); }
int isDeviceUsable(int) { return refuse<int>(__func__); }
const char* getDeviceName(int) { return refuse<const char*>(__func__); }
int getDeviceMajor(int) { return refuse<int>(__func__); }
int getDeviceMinor(int) { return refuse<int>(__func__); }
Nd4jLong getDeviceTotalMemory(int) { return refuse<Nd4jLong>(__func__); }
Nd4jLong getDeviceFreeMemory(int) { return refuse<Nd4jLong>(__func__); }
Nd4jPointer mallocDevice(Nd4jLong, int, int) { return refuse<Nd4jPointer>(__func__); }
int freeDevice(Nd4jPointer pointer, int) { return pointer == nullptr ? 1 : refuse<int>(__func__); }
int memsetSync(Nd4jPointer, int, Nd4jLong, int, Nd4jPointer) { return refuse<int>(__func__); }
int memsetAsync(Nd4jPointer, int, Nd4jLong, int, Nd4jPointer) { return refuse<int>(__func__); }
Nd4jPointer createStream() { return refuse<Nd4jPointer>(__func__); }
int streamSynchronize(Nd4jPointer) { return refuse<int>(__func__); }
int destroyStream(Nd4jPointer stream) { return stream == nullptr ? 1 : refuse<int>(__func__); }
Nd4jPointer createEvent() { return refuse<Nd4jPointer>(__func__); }
int registerEvent(Nd4jPointer, Nd4jPointer) { return refuse<int>(__func__); }
int eventSynchronize(Nd4jPointer) { return refuse<int>(__func__); }
int destroyEvent(Nd4jPointer event) { return event == nullptr ? 1 : refuse<int>(__func__); }
OpaqueLaunchContext* defaultLaunchContext() { return refuse<OpaqueLaunchContext*>(__func__); }
Nd4jPointer lcExecutionStream(OpaqueLaunchContext*) { return refuse<Nd4jPointer>(__func__); }
Nd4jPointer lcBlasHandle(OpaqueLaunchContext*) { return refuse<Nd4jPointer>(__func__); }

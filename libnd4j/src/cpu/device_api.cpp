// The calls of NativeOps.h that concern threads or a device. Here the host is the only device.
#include "NativeOps.h"
#include "common/api/guard.h"
#include "common/array/storage.h"
#include "cpu/parallel.h"

using namespace sd::internal;

int ompGetMaxThreads() { return cpu::thread_limit(); }

void setOmpNumThreads(int threads) {
  guarded(__func__, [&] {
    constexpr int kMaxThreads = 1024;
    if (threads < 1 || threads > kMaxThreads) {
      fail(ND4J_STATUS_BAD_ARGUMENTS, "the thread count ", threads, " is outside 1 to ",
           kMaxThreads);
    }
    cpu::set_thread_limit(threads);
  });
}

int getAvailableDevices() { return 0; }

Nd4jPointer mallocHost(Nd4jLong memorySize, int) {
  return guarded(__func__, [&] { return allocate_bytes(memorySize).release(); });
}

int freeHost(Nd4jPointer pointer) {
  std::free(pointer);
  return 1;
}

void dbSyncToPrimary(OpaqueDataBuffer*) {}

void dbSyncToSpecial(OpaqueDataBuffer*) {}

void dbTickHostWrite(OpaqueDataBuffer*) {}

int dbLocality(OpaqueDataBuffer*) { return -1; }

Nd4jPointer dbSpecialBuffer(OpaqueDataBuffer*) { return nullptr; }

Nd4jPointer getConstantShapeBufferSpecial(OpaqueConstantShapeBuffer*) { return nullptr; }

Nd4jPointer getConstantDataBufferSpecial(OpaqueConstantDataBuffer*) { return nullptr; }

const Nd4jLong* getSpecialShapeInfo(OpaqueTadPack*) { return nullptr; }

const Nd4jLong* getSpecialOffsets(OpaqueTadPack*) { return nullptr; }

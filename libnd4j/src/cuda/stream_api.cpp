// The calls of NativeOps.h that concern streams, and what is queued in them.
#include <memory>

#include "NativeOps.h"
#include "common/api/device_arguments.h"
#include "common/backend.h"
#include "cuda/launch_context.h"

using namespace sd::internal;
using namespace sd::internal::cuda;

namespace {

cudaStream_t stream_at(Nd4jPointer address) {
  return require(static_cast<cudaStream_t*>(address), "the stream");
}

cudaEvent_t event_at(Nd4jPointer address) {
  return require(static_cast<cudaEvent_t*>(address), "the event");
}

LaunchContext& context_at(OpaqueLaunchContext* address) {
  return require(reinterpret_cast<LaunchContext*>(address), "the launch context");
}

cudaStream_t stream_or_default(Nd4jPointer address) {
  return address == nullptr ? LaunchContext::current().stream() : stream_at(address);
}

cudaEvent_t new_event() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "create an event");
  return event;
}

/// Makes what is queued in `later` from now on wait for what is in `earlier` so far.
void order(cudaStream_t earlier, cudaStream_t later) {
  if (earlier == later) return;
  const auto destroy = [](cudaEvent_t event) { forget(cudaEventDestroy(event)); };
  const std::unique_ptr<CUevent_st, decltype(destroy)> event(new_event(), destroy);
  check(cudaEventRecord(event.get(), earlier), "follow the caller's stream");
  check(cudaStreamWaitEvent(later, event.get(), 0), "follow the caller's stream");
}

void queue_copy(void* to, const void* from, Index bytes, int direction, Nd4jPointer stream) {
  require_copy(to, from, bytes, direction);
  static_assert(cudaMemcpyHostToHost == 0 && cudaMemcpyHostToDevice == 1 &&
                cudaMemcpyDeviceToHost == 2 && cudaMemcpyDeviceToDevice == 3);
  check(cudaMemcpyAsync(to, from, bytes, static_cast<cudaMemcpyKind>(direction),
                        stream_or_default(stream)),
        "copy memory");
}

void queue_set(void* to, int value, Index bytes, Nd4jPointer stream) {
  require_range(to, bytes, "the destination");
  check(cudaMemsetAsync(to, value, bytes, stream_or_default(stream)), "set device memory");
}

void wait_for(cudaStream_t stream) {
  check(cudaStreamSynchronize(stream), "finish the queued ops");
}

constexpr int kStreamSlot = 1;

}  // namespace

void backend::enter_callers_stream(Nd4jPointer* extra_pointers) {
  order(stream_or_default(extra_pointers[kStreamSlot]), LaunchContext::current().stream());
}

void backend::leave_callers_stream(Nd4jPointer* extra_pointers) {
  order(LaunchContext::current().stream(), stream_or_default(extra_pointers[kStreamSlot]));
}

int memcpySync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags, Nd4jPointer) {
  return guarded_success(__func__, [&] {
    queue_copy(dst, src, size, flags, nullptr);
    wait_for(LaunchContext::current().stream());
  });
}

int memcpyAsync(Nd4jPointer dst, Nd4jPointer src, Nd4jLong size, int flags, Nd4jPointer reserved) {
  return guarded_success(__func__, [&] { queue_copy(dst, src, size, flags, reserved); });
}

int memsetSync(Nd4jPointer dst, int value, Nd4jLong size, int, Nd4jPointer) {
  return guarded_success(__func__, [&] {
    queue_set(dst, value, size, nullptr);
    wait_for(LaunchContext::current().stream());
  });
}

int memsetAsync(Nd4jPointer dst, int value, Nd4jLong size, int, Nd4jPointer reserved) {
  return guarded_success(__func__, [&] { queue_set(dst, value, size, reserved); });
}

Nd4jPointer createStream() {
  return guarded(__func__, [] {
    auto stream = std::make_unique<cudaStream_t>();
    check(cudaStreamCreate(stream.get()), "create a stream");
    return static_cast<Nd4jPointer>(stream.release());
  });
}

int streamSynchronize(Nd4jPointer stream) {
  return guarded_success(__func__, [&] { wait_for(stream_at(stream)); });
}

int destroyStream(Nd4jPointer stream) {
  return guarded_success(__func__, [&] {
    const std::unique_ptr<cudaStream_t> owned(static_cast<cudaStream_t*>(stream));
    if (owned) check(cudaStreamDestroy(*owned), "destroy the stream");
  });
}

Nd4jPointer createEvent() {
  return guarded(__func__, [] { return static_cast<Nd4jPointer>(new cudaEvent_t(new_event())); });
}

int registerEvent(Nd4jPointer event, Nd4jPointer stream) {
  return guarded_success(__func__, [&] {
    check(cudaEventRecord(event_at(event), stream_at(stream)), "record the event");
  });
}

int eventSynchronize(Nd4jPointer event) {
  return guarded_success(
      __func__, [&] { check(cudaEventSynchronize(event_at(event)), "finish the queued ops"); });
}

int destroyEvent(Nd4jPointer event) {
  return guarded_success(__func__, [&] {
    const std::unique_ptr<cudaEvent_t> owned(static_cast<cudaEvent_t*>(event));
    if (owned) check(cudaEventDestroy(*owned), "destroy the event");
  });
}

OpaqueLaunchContext* defaultLaunchContext() {
  return guarded(__func__,
                 [] { return reinterpret_cast<OpaqueLaunchContext*>(&LaunchContext::current()); });
}

Nd4jPointer lcExecutionStream(OpaqueLaunchContext* lc) {
  return guarded(__func__, [&] {
    return static_cast<Nd4jPointer>(const_cast<cudaStream_t*>(&context_at(lc).stream()));
  });
}

Nd4jPointer lcBlasHandle(OpaqueLaunchContext* lc) {
  return guarded(__func__, [&] {
    return static_cast<Nd4jPointer>(const_cast<cublasContext**>(&context_at(lc).blas()));
  });
}

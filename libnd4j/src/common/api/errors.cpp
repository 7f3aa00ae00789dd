#include <atomic>
#include <cstdio>
#include <new>

#include "NativeOps.h"
#include "common/api/guard.h"
#include "system/FailureListener.h"

namespace {

// Fixed in size, so that running out of memory can be reported too.
thread_local char last_message[2048];
thread_local Nd4jStatus last_code = ND4J_STATUS_OK;

struct Listener {
  Nd4jFailureListener call;
  const Listener* next;
};

// Only ever grows, so a failure reads it with no lock.
std::atomic<const Listener*> listeners;

Nd4jStatus record(Nd4jStatus code, const char* function, const char* cause) {
  std::snprintf(last_message, sizeof last_message, "%s: %s", function, cause);
  last_code = code;
  for (const Listener* listener = listeners; listener != nullptr; listener = listener->next)
    listener->call(code, last_message);
  return code;
}

}  // namespace

Nd4jStatus sd::internal::record_failure(const char* function) noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return record(error.status(), function, error.what());
  } catch (const std::bad_alloc&) {
    return record(ND4J_STATUS_KERNEL_FAILURE, function, "out of memory");
  } catch (const std::exception& error) {
    return record(ND4J_STATUS_KERNEL_FAILURE, function, error.what());
  } catch (...) {
    return record(ND4J_STATUS_KERNEL_FAILURE, function, "an op threw what is no std::exception");
  }
}

void nd4jAddFailureListener(Nd4jFailureListener listener) {
  sd::internal::guarded(__func__, [&] {
    if (listener == nullptr) sd::internal::fail(ND4J_STATUS_BAD_INPUT, "the listener is null");
    auto* added = new Listener{listener, listeners};
    while (!listeners.compare_exchange_weak(added->next, added)) {
    }
  });
}

int lastErrorCode() { return last_code; }

const char* lastErrorMessage() {
  last_code = ND4J_STATUS_OK;
  return last_message;
}

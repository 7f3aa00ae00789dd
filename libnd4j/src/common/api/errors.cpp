#include <cstdio>
#include <new>

#include "NativeOps.h"
#include "common/api/guard.h"

namespace {

// Fixed in size, so that running out of memory can be reported too.
thread_local char last_message[2048];
thread_local Nd4jStatus last_code = ND4J_STATUS_OK;

Nd4jStatus record(Nd4jStatus code, const char* function, const char* cause) {
  std::snprintf(last_message, sizeof last_message, "%s: %s", function, cause);
  last_code = code;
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
  }
}

int lastErrorCode() { return last_code; }

const char* lastErrorMessage() {
  last_code = ND4J_STATUS_OK;
  return last_message;
}

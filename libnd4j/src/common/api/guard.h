// Turns exceptions into the C interface's per-thread code and message.
#pragma once

#include <span>
#include <type_traits>
#include <vector>

#include "common/error.h"

namespace sd::internal {

/// Records the exception being handled, and returns its code.
Nd4jStatus record_failure(const char* function) noexcept;

/// Runs the body of a C function. If it fails, the result is null or zero.
template <class Body>
std::invoke_result_t<Body> guarded(const char* function, const Body& body) noexcept {
  try {
    return body();
  } catch (...) {
    record_failure(function);
    return std::invoke_result_t<Body>();
  }
}

template <class Body>
Nd4jStatus guarded_status(const char* function, const Body& body) noexcept {
  try {
    body();
    return ND4J_STATUS_OK;
  } catch (...) {
    return record_failure(function);
  }
}

/// For the calls by which ND4J says 1 for success and 0 for failure.
template <class Body>
int guarded_success(const char* function, const Body& body) noexcept {
  return guarded_status(function, body) == ND4J_STATUS_OK ? 1 : 0;
}

/// A caller's pointer and count.
template <class T>
std::span<T> checked_span(T* values, Nd4jLong count, const char* what) {
  if (count < 0) fail(ND4J_STATUS_BAD_ARGUMENTS, "the count of ", what, " is negative: ", count);
  if (count > 0 && values == nullptr) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "the pointer to ", count, " ", what, " is null");
  }
  return {values, static_cast<std::size_t>(count)};
}

template <class T>
std::vector<T> copied(const T* values, Nd4jLong count, const char* what) {
  const auto given = checked_span(values, count, what);
  return {given.begin(), given.end()};
}

}  // namespace sd::internal

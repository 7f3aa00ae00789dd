#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "system/Error.h"

namespace sd::internal {

inline std::string to_text(std::string_view text) { return std::string(text); }
std::string to_text(double number);
template <std::integral T>
std::string to_text(T number) {
  return std::to_string(number);
}

/// Joins anything that has a `to_text`.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  ((text += to_text(parts)), ...);
  return text;
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(Nd4jStatus status, const Parts&... parts) {
  throw Error(status, concat(parts...));
}

/// Runs `body`, so that a failure in it starts with `label`.
template <class Body>
decltype(auto) blaming(std::string_view label, const Body& body) {
  try {
    return body();
  } catch (const Error& error) {
    fail(error.status(), label, ": ", error.what());
  }
}

template <class T>
T& require(T* pointer, const char* what) {
  if (pointer == nullptr) fail(ND4J_STATUS_BAD_INPUT, what, " is null");
  return *pointer;
}

}  // namespace sd::internal

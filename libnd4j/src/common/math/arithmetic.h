// Arithmetic that is defined for every input: integers wrap, and NaN propagates.
#pragma once

#include <cmath>
#include <concepts>
#include <type_traits>

#include "common/math/element_types.h"

namespace sd::internal::math {

template <class T>
SD_ELEMENT_FUNCTION auto wrapping(T x) {
  if constexpr (std::integral<T>) {
    return static_cast<std::make_unsigned_t<T>>(x);
  } else {
    return x;
  }
}

template <class T>
SD_ELEMENT_FUNCTION T add(T x, T y) {
  return static_cast<T>(wrapping(x) + wrapping(y));
}

template <class T>
SD_ELEMENT_FUNCTION T subtract(T x, T y) {
  return static_cast<T>(wrapping(x) - wrapping(y));
}

template <class T>
SD_ELEMENT_FUNCTION T multiply(T x, T y) {
  return static_cast<T>(wrapping(x) * wrapping(y));
}

template <class T>
SD_ELEMENT_FUNCTION T square(T x) {
  return multiply(x, x);
}

template <class T>
SD_ELEMENT_FUNCTION T negate(T x) {
  return static_cast<T>(-wrapping(x));
}

template <class T>
SD_ELEMENT_FUNCTION T abs(T x) {
  if constexpr (std::integral<T>) {
    return x < 0 ? negate(x) : x;
  } else {
    return std::fabs(x);
  }
}

template <class T>
SD_ELEMENT_FUNCTION bool is_nan(T x) {
  return !std::integral<T> && std::isnan(x);
}

template <class T>
SD_ELEMENT_FUNCTION T max(T x, T y) {
  const T larger = x > y ? x : y;
  return is_nan(x) ? x : larger;
}

template <class T>
SD_ELEMENT_FUNCTION T min(T x, T y) {
  const T smaller = x < y ? x : y;
  return is_nan(x) ? x : smaller;
}

template <class T>
SD_ELEMENT_FUNCTION T sign(T x) {
  const T unit = x > 0 ? T{1} : T{-1};
  return x == 0 || is_nan(x) ? x : unit;
}

template <class T>
SD_ELEMENT_FUNCTION bool is_close(T x, T y, double tolerance) {
  if constexpr (std::integral<T>) {
    return static_cast<double>(wrapping(max(x, y)) - wrapping(min(x, y))) <= tolerance;
  } else {
    return x == y || abs(x - y) <= static_cast<T>(tolerance);
  }
}

// An op refuses a zero integer divisor before it starts. The tests for it here keep a caller that
// changes its array meanwhile from trapping.

template <class T>
SD_ELEMENT_FUNCTION T divide(T x, T y) {
  if constexpr (std::integral<T>) {
    if (y == 0) return 0;
    if (y == -1) return negate(x);
  }
  return x / y;
}

/// Has the sign of `x`.
template <class T>
SD_ELEMENT_FUNCTION T truncated_remainder(T x, T y) {
  if constexpr (std::integral<T>) {
    return y == 0 || y == -1 ? 0 : x % y;
  } else {
    return std::fmod(x, y);
  }
}

/// Has the sign of `y`.
template <class T>
SD_ELEMENT_FUNCTION T floored_remainder(T x, T y) {
  const T remainder = truncated_remainder(x, y);
  return remainder != 0 && (remainder < 0) != (y < 0) ? add(remainder, y) : remainder;
}

template <class T>
SD_ELEMENT_FUNCTION T floored_divide(T x, T y) {
  if (y == 0) return divide(x, y);
  // Not floor(x / y): that quotient can round up to a whole number that the remainder contradicts.
  const T remainder = truncated_remainder(x, y);
  T quotient = divide(subtract(x, remainder), y);
  if constexpr (!std::integral<T>) quotient = std::rint(quotient);
  return remainder != 0 && (remainder < 0) != (y < 0) ? subtract(quotient, T{1}) : quotient;
}

template <class T>
SD_ELEMENT_FUNCTION T power(T base, T exponent) {
  if constexpr (std::integral<T>) {
    if (exponent < 0 && base != 1 && base != -1) return 0;
    T result = 1;
    for (auto bits = wrapping(exponent); bits != 0; bits >>= 1U, base = square(base)) {
      if ((bits & 1U) != 0) result = multiply(result, base);
    }
    return result;
  } else {
    return std::pow(base, exponent);
  }
}

}  // namespace sd::internal::math

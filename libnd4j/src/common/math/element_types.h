// The element types that C++ lacks, and conversion between any two element types.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

// Marks arithmetic that every back end compiles into its own loops.
#ifdef __CUDACC__
#define SD_ELEMENT_FUNCTION __host__ __device__ __forceinline__
#else
#define SD_ELEMENT_FUNCTION [[gnu::always_inline]] inline
#endif

namespace sd::internal {

enum class Float16 : std::uint16_t {};
enum class BFloat16 : std::uint16_t {};
/// Not `bool`, because a caller's memory may hold any byte. Every one but zero is true.
enum class Bool : std::uint8_t {};

SD_ELEMENT_FUNCTION float widen(BFloat16 value) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(value) << 16);
}

SD_ELEMENT_FUNCTION float widen(Float16 value) {
  const auto bits = static_cast<std::uint32_t>(value);
  const std::uint32_t magnitude = bits & 0x7FFFU;
  const std::uint32_t shifted = magnitude << 13;
  // Multiplying moves the exponent to float's bias and normalises subnormals in one step.
  const auto finite = std::bit_cast<std::uint32_t>(std::bit_cast<float>(shifted) * 0x1p112F);
  return std::bit_cast<float>((bits & 0x8000U) << 16 |
                              (magnitude >= 0x7C00U ? shifted | 0x7F800000U : finite));
}

SD_ELEMENT_FUNCTION BFloat16 round_to_bfloat16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  const std::uint32_t nearest_even = (bits + 0x7FFFU + (bits >> 16 & 1U)) >> 16;
  return static_cast<BFloat16>(std::isnan(value) ? bits >> 16 | 0x40U : nearest_even);
}

SD_ELEMENT_FUNCTION Float16 round_to_float16(float value) {
  const float magnitude = std::fabs(value);
  const auto bits = std::bit_cast<std::uint32_t>(magnitude);
  // Floats next to 0.5 are 2^-24 apart, as float16's subnormals are, so the addition rounds.
  const std::uint32_t subnormal = std::bit_cast<std::uint32_t>(magnitude + 0.5F) - 0x3F000000U;
  const std::uint32_t normal = (bits - (112U << 23) + 0xFFFU + (bits >> 13 & 1U)) >> 13;
  std::uint32_t result = magnitude < 0x1p-14F ? subnormal : normal;
  if (magnitude >= 0x1p16F) result = 0x7C00U;
  if (std::isnan(value)) result = 0x7E00U;
  return static_cast<Float16>(result | (std::bit_cast<std::uint32_t>(value) >> 16 & 0x8000U));
}

/// Rounds so that a second rounding, to a 16-bit type, gives what a single one would.
SD_ELEMENT_FUNCTION float round_to_odd(double value) {
  const auto nearest = static_cast<float>(value);
  if (nearest == value || std::isnan(value)) return nearest;
  const std::uint32_t overshoot = std::fabs(nearest) > std::fabs(value) ? 1 : 0;
  return std::bit_cast<float>((std::bit_cast<std::uint32_t>(nearest) - overshoot) | 1U);
}

/// Floating values round to nearest, or towards zero into an integer, where they saturate and NaN
/// gives 0. Integers wrap.
template <class To, class From>
SD_ELEMENT_FUNCTION To convert(From value) {
  if constexpr (std::is_same_v<From, To>) {
    return value;
  } else if constexpr (std::is_same_v<From, Bool>) {
    return convert<To>(value == Bool{} ? 0 : 1);
  } else if constexpr (std::is_enum_v<From>) {
    return convert<To>(widen(value));
  } else if constexpr (std::is_same_v<To, Bool>) {
    return static_cast<Bool>(value != 0);
  } else if constexpr (std::is_enum_v<To> && !std::is_same_v<From, float>) {
    return convert<To>(round_to_odd(static_cast<double>(value)));
  } else if constexpr (std::is_same_v<To, Float16>) {
    return round_to_float16(value);
  } else if constexpr (std::is_same_v<To, BFloat16>) {
    return round_to_bfloat16(value);
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    using Limits = std::numeric_limits<To>;
    if (value >= static_cast<From>(Limits::max())) return Limits::max();
    if (value <= static_cast<From>(Limits::min())) return Limits::min();
    return std::isnan(value) ? To{} : static_cast<To>(value);
  } else {
    return static_cast<To>(value);
  }
}

}  // namespace sd::internal

// How a kernel finds its operands: what the host prepares, and the arithmetic that reads it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "common/array/loop_nest.h"

#ifdef __CUDA_ARCH__
#define SD_KEEP_LOOP _Pragma("unroll 1")
#define SD_UNROLL _Pragma("unroll")
#else
#define SD_KEEP_LOOP
#define SD_UNROLL
#endif

namespace sd::internal::cuda {

/// Divides by multiplying (Granlund and Montgomery, 1994), since a GPU has no 64-bit divider.
class Divisor {
 public:
  Divisor() = default;
  explicit Divisor(Index value)
      : value_(value),
        shift_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value - 1)))),
        multiplier_(static_cast<std::uint64_t>((((Wide{1} << shift_) - value) << 64) / value) + 1) {
  }

  SD_ELEMENT_FUNCTION Index value() const { return value_; }

  /// For a dividend that is not negative.
  SD_ELEMENT_FUNCTION Index quotient(Index dividend) const {
    const auto bits = static_cast<std::uint64_t>(dividend);
    const auto high = static_cast<std::uint64_t>(Wide{multiplier_} * bits >> 64);
    return static_cast<Index>((high + bits) >> shift_);
  }

 private:
  using Wide = __uint128_t;

  Index value_ = 1;
  int shift_ = 0;
  std::uint64_t multiplier_ = 1;
};

/// A LoopNest as a kernel argument: it turns a position into byte offsets for three operands.
struct Walk {
  struct Loop {
    Divisor extent;
    Offsets steps;
  };

  /// Arguments are copied at each launch, so the rare deeper loops lie in device memory.
  static constexpr int kNearLoops = 5;

  Index length;
  Offsets outermost_steps;
  int near_count;
  int far_count;
  Loop near[kNearLoops];
  const Loop* far;

  SD_ELEMENT_FUNCTION Offsets at(Index position) const {
    Offsets offsets{};
    SD_KEEP_LOOP
    for (int level = 0; level < near_count; ++level) take(near[level], position, offsets);
    SD_KEEP_LOOP
    for (int level = 0; level < far_count; ++level) take(far[level], position, offsets);
    return advanced(offsets, outermost_steps, position);
  }

 private:
  SD_ELEMENT_FUNCTION static void take(const Loop& loop, Index& position, Offsets& offsets) {
    const Index rest = loop.extent.quotient(position);
    offsets = advanced(offsets, loop.steps, position - rest * loop.extent.value());
    position = rest;
  }
};

/// An array's first element, or one value that travels with the launch.
struct Operand {
  /// Null for a value.
  std::byte* data = nullptr;
  std::uint64_t value_bits = 0;
  DataType type = FLOAT32;
  int size = 0;
  /// Whether one element stands for a whole pack.
  bool repeats = false;
};

}  // namespace sd::internal::cuda

// Random values as a pure function of two seeds and an index, so that they depend neither on the
// layout, nor on the threads, nor on the back end.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "common/math/arithmetic.h"

namespace sd::internal {

enum class RandomOp {
  kUniform,
  kDropOut,
  kDropOutInverted,
  kLinspace,
  kGaussian,
  kBernoulli,
  kTruncatedNormal
};

struct Seeds {
  std::uint64_t root = 0;
  std::uint64_t node = 0;
};

/// Everything about a random op but its arrays. X holds the probabilities of kBernoulli and the
/// input of dropout, and Y the means of the normal distributions.
struct RandomDraw {
  RandomOp op = RandomOp::kUniform;
  Seeds seeds;
  double from = 0;
  double to = 0;
  /// The last value before `to` in the result's type, which keeps rounding from reaching `to`.
  double below_to = 0;
  double step = 0;
  double last_index = 0;
  double deviation = 0;
  double keep_probability = 0;
};

namespace math {

struct RandomBits {
  std::uint64_t low;
  std::uint64_t high;
};

SD_ELEMENT_FUNCTION std::uint32_t high_word(std::uint64_t value) { return value >> 32; }

SD_ELEMENT_FUNCTION std::uint32_t high_product(std::uint32_t x, std::uint32_t y) {
#ifdef __CUDA_ARCH__
  // nvcc makes three instructions of the portable form.
  return __umulhi(x, y);
#else
  return high_word(std::uint64_t{x} * y);
#endif
}

/// Philox4x32-10 (Salmon et al., 2011). The root seed is the key; the index and the node seed are
/// the counter.
SD_ELEMENT_FUNCTION RandomBits random_bits(Seeds seeds, std::uint64_t index) {
  constexpr std::uint32_t kFirst = 0xD2511F53;
  constexpr std::uint32_t kSecond = 0xCD9E8D57;
  auto a = static_cast<std::uint32_t>(index);
  auto b = high_word(index);
  auto c = static_cast<std::uint32_t>(seeds.node);
  auto d = high_word(seeds.node);
  auto key_low = static_cast<std::uint32_t>(seeds.root);
  auto key_high = high_word(seeds.root);
  for (int round = 0; round < 10; ++round) {
    const std::uint32_t next_a = high_product(kSecond, c) ^ b ^ key_low;
    b = kSecond * c;
    c = high_product(kFirst, a) ^ d ^ key_high;
    d = kFirst * a;
    a = next_a;
    key_low += 0x9E3779B9;
    key_high += 0xBB67AE85;
  }
  return {std::uint64_t{b} << 32 | a, std::uint64_t{d} << 32 | c};
}

/// In [0, 1).
SD_ELEMENT_FUNCTION double unit_interval(std::uint64_t bits) {
  return static_cast<double>(bits >> 11) * 0x1p-53;
}

/// By the Box-Muller transform.
SD_ELEMENT_FUNCTION double standard_normal(RandomBits bits) {
  return std::sqrt(-2 * std::log(1 - unit_interval(bits.low))) *
         std::cos(2 * std::numbers::pi * unit_interval(bits.high));
}

/// Within two deviations of zero. A rejected draw seeds the next.
SD_ELEMENT_FUNCTION double truncated_normal(RandomBits bits) {
  for (;; bits = random_bits({bits.low, bits.high}, 0)) {
    const double value = standard_normal(bits);
    if (abs(value) <= 2) return value;
  }
}

SD_ELEMENT_FUNCTION double linspace(const RandomDraw& draw, double index) {
  if (draw.step != 0 || index == 0) return draw.from + index * draw.step;
  const double fraction = index / draw.last_index;
  return draw.from * (1 - fraction) + draw.to * fraction;
}

SD_ELEMENT_FUNCTION double random_value(const RandomDraw& draw, std::uint64_t index, double x,
                                        double y) {
  using enum RandomOp;
  if (draw.op == kLinspace) return linspace(draw, static_cast<double>(index));
  const RandomBits bits = random_bits(draw.seeds, index);
  const double unit = unit_interval(bits.low);
  switch (draw.op) {
    case kDropOut:
      return unit < draw.keep_probability ? x : 0;
    case kDropOutInverted:
      return unit < draw.keep_probability ? x / draw.keep_probability : 0;
    case kGaussian:
      return y + draw.deviation * standard_normal(bits);
    case kTruncatedNormal:
      return y + draw.deviation * truncated_normal(bits);
    case kBernoulli:
      return unit < x ? 1 : 0;
    default:
      return max(draw.from, min(draw.from * (1 - unit) + draw.to * unit, draw.below_to));
  }
}

}  // namespace math
}  // namespace sd::internal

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

/// Philox4x32-10 (Salmon et al., 2011). The root seed is the key; the index and the node seed are
/// the counter.
SD_ELEMENT_FUNCTION RandomBits random_bits(Seeds seeds, std::uint64_t index) {
  constexpr std::uint64_t kWord = 0xFFFFFFFF;
  RandomBits counter{index, seeds.node};
  auto key_low = static_cast<std::uint32_t>(seeds.root);
  auto key_high = static_cast<std::uint32_t>(seeds.root >> 32);
  for (int round = 0; round < 10; ++round) {
    const std::uint64_t first = 0xD2511F53 * (counter.low & kWord);
    const std::uint64_t second = 0xCD9E8D57 * (counter.high & kWord);
    counter = {second << 32 | ((second ^ counter.low) >> 32 ^ key_low),
               first << 32 | ((first ^ counter.high) >> 32 ^ key_high)};
    key_low += 0x9E3779B9;
    key_high += 0xBB67AE85;
  }
  return counter;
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

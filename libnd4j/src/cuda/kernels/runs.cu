// Ops with so much arithmetic that they cannot also pay for a Walk and a choice of op. Each has a
// kernel of its own for one run of packs.
#include <numbers>

#include "common/math/normal_tail.h"
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

constexpr int kBatch = 4;

/// Writes `map(value, position)` for each element.
template <class S, class Map>
SD_DEVICE void map_run(const RunArguments& a, const Map& map) {
  using Access = Packs<S>;
  for (Index first = Index{blockIdx.x} * kBlock * kBatch + threadIdx.x; first < a.packs;
       first += thread_count() * kBatch) {
    const auto reach = static_cast<int>(math::min<Index>(a.packs - first, Index{kBlock} * kBatch));
    const auto offset = [&](int i) { return (first + Index{i} * kBlock) * kPackBytes; };
    typename Access::Raw raw[kBatch];
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      if (i * kBlock < reach) raw[i] = Access::read(a.x.data + offset(i));
    }
    SD_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      if (i * kBlock >= reach) break;
      auto values = Access::unpack(raw[i]);
      SD_UNROLL
      for (int j = 0; j < Access::kWidth; ++j)
        values[j] = map(values[j], (first + Index{i} * kBlock) * Access::kWidth + j);
      Access::write(a.z, offset(i), values);
    }
  }
}

/// In half the instructions of erfcf, with digits enough for a 16-bit result.
SD_DEVICE float coarse_exact_gelu(float x) {
  // Here the exponential has become 0.
  constexpr float kFar = 16;
  constexpr auto kFit = math::tail_fit();
  const float a = fminf(std::abs(x), kFar);
  const float reciprocal = __fdividef(1, a + static_cast<float>(math::kTailPivot));
  auto fit = static_cast<float>(kFit.back());
  SD_UNROLL
  for (std::size_t i = 2; i <= kFit.size(); ++i)
    fit = std::fma(fit, a * reciprocal, static_cast<float>(kFit[kFit.size() - i]));
  const float tail = fit * reciprocal * std::exp2(a * a * (-std::numbers::log2e_v<float> / 2));
  return x * (x < 0 ? tail : 1 - tail);
}

template <class S, ElementOp kOp>
SD_KERNEL activation_kernel(const __grid_constant__ RunArguments a) {
  map_run<S>(a, [](float x, Index) {
    return kOp == ElementOp::kExactGelu && sizeof(S) == 2 ? coarse_exact_gelu(x)
                                                          : math::unary<kOp>(x);
  });
}

struct PreparedDropout : RunArguments {
  Seeds seeds;
  /// The largest first word of random bits that keeps an element.
  std::uint32_t last_kept;
  double factor;
};

/// Gives the bits of `math::random_value`. A quotient of two values of `S` never lies so near a tie
/// that a product with the reciprocal, in a type of over twice the digits, rounds another way.
template <class S>
SD_KERNEL dropout_kernel(const __grid_constant__ PreparedDropout a) {
  using Wide = std::conditional_t<sizeof(S) == sizeof(float), double, float>;
  const auto factor = static_cast<Wide>(a.factor);
  map_run<S>(a, [&](float x, Index position) {
    const std::uint64_t bits = math::random_bits(a.seeds, static_cast<std::uint32_t>(position)).low;
    return math::high_word(bits) <= a.last_kept ? static_cast<float>(x * factor) : 0.0F;
  });
}

}  // namespace

void launch_activation(const RunArguments& arguments, ElementOp op) {
  using enum ElementOp;
  with_float_storage(arguments.z.type, [&]<class S>(S) {
    launch(op == kGelu  ? activation_kernel<S, kGelu>
           : op == kErf ? activation_kernel<S, kErf>
                        : activation_kernel<S, kExactGelu>,
           divide_rounding_up(arguments.packs, kBatch), arguments);
  });
}

bool has_dropout_run(const RandomDraw& draw, DataType type, Index length) {
  const double keep = draw.keep_probability;
  const double kept_words = keep * 0x1p32;
  const bool is_of_type = with_element_type(
      type, [&]<class S>(S) { return convert<double>(convert<S>(keep)) == keep; });
  return (draw.op == RandomOp::kDropOut || draw.op == RandomOp::kDropOutInverted) &&
         is_float_storage(type) && is_of_type && kept_words >= 1 &&
         kept_words == std::floor(kept_words) && length <= Index{1} << 32;
}

void launch_dropout(const RunArguments& arguments, const RandomDraw& draw) {
  const PreparedDropout prepared{
      arguments, draw.seeds, static_cast<std::uint32_t>(draw.keep_probability * 0x1p32 - 1),
      draw.op == RandomOp::kDropOutInverted ? 1 / draw.keep_probability : 1};
  with_float_storage(arguments.z.type, [&]<class S>(S) {
    launch(dropout_kernel<S>, divide_rounding_up(arguments.packs, kBatch), prepared);
  });
}

}  // namespace sd::internal::cuda

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/standardize_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;

HWY_INLINE hn::Vec<Doubles> widened(const double* x) { return hn::LoadU(Doubles(), x); }

HWY_INLINE hn::Vec<Doubles> widened(const float* x) {
  return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), x));
}

struct Moments {
  double mean;
  double mean_square;
};

/// Of x - origin.
template <class T>
HWY_INLINE Moments moments_about(const T* x, Index count, double origin) {
  const Doubles d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  // Two of each, so that an addition need not wait for the one before.
  auto even_sum = hn::Zero(d);
  auto odd_sum = even_sum;
  auto even_squares = even_sum;
  auto odd_squares = even_sum;
  Index i = 0;
  for (; i + 2 * lanes <= count; i += 2 * lanes) {
    const auto even = hn::Sub(widened(x + i), hn::Set(d, origin));
    const auto odd = hn::Sub(widened(x + i + lanes), hn::Set(d, origin));
    even_sum = hn::Add(even_sum, even);
    odd_sum = hn::Add(odd_sum, odd);
    even_squares = hn::MulAdd(even, even, even_squares);
    odd_squares = hn::MulAdd(odd, odd, odd_squares);
  }
  double sum = hn::GetLane(hn::SumOfLanes(d, hn::Add(even_sum, odd_sum)));
  double squares = hn::GetLane(hn::SumOfLanes(d, hn::Add(even_squares, odd_squares)));
  for (; i < count; ++i) {
    sum += x[i] - origin;
    squares += math::square(x[i] - origin);
  }
  return {sum / static_cast<double>(count), squares / static_cast<double>(count)};
}

template <class T>
HWY_FLATTEN void standardize_row(const void* from, const void* gains, const void* biases, void* to,
                                 Index count, double epsilon) {
  const auto* x = static_cast<const T*>(from);
  const auto* gain = static_cast<const T*>(gains);
  const auto* bias = static_cast<const T*>(biases);
  auto* z = static_cast<T*>(to);
  // Measured from the first element, so that a constant row has no deviation from rounding.
  const Moments moments = moments_about(x, count, x[0]);
  const double mean = x[0] + moments.mean;
  // The difference loses up to log2(count) of a double's bits, which only float32 can spare.
  constexpr Index kLongestInOnePass = Index{1} << 16;
  const double variance = sizeof(T) == sizeof(float) && count <= kLongestInOnePass
                              ? math::max(moments.mean_square - math::square(moments.mean), 0.0)
                              : moments_about(x, count, mean).mean_square;
  const double scale = math::standard_scale(variance, epsilon);
#pragma omp simd
  for (Index i = 0; i < count; ++i) z[i] = math::standardized(x[i], mean, scale, gain[i], bias[i]);
}

StandardizeKernel choose_standardize_kernel(DataType compute) {
  return compute == DOUBLE ? standardize_row<double> : standardize_row<float>;
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_standardize_kernel);

StandardizeKernel standardize_kernel(DataType compute) {
  return HWY_DYNAMIC_DISPATCH(choose_standardize_kernel)(compute);
}

}  // namespace sd::internal::cpu
#endif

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

template <class Real, class T>
HWY_INLINE auto load_as(const T* x) {
  const hn::ScalableTag<Real> d;
  if constexpr (std::is_same_v<Real, T>) {
    return hn::LoadU(d, x);
  } else {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<T, decltype(d)>(), x));
  }
}

struct Moments {
  double mean;
  double mean_square;
};

template <class Real>
struct Sums {
  hn::Vec<hn::ScalableTag<Real>> plain;
  hn::Vec<hn::ScalableTag<Real>> squares;
};

/// Of x - origin over that many vectors. In a tree, an outlier rounds away few of its neighbours.
template <int kVectors, class Real, class T>
HWY_INLINE Sums<Real> sum_tree(const T* x, Real origin) {
  const hn::ScalableTag<Real> d;
  if constexpr (kVectors == 1) {
    const auto deviation = hn::Sub(load_as<Real>(x), hn::Set(d, origin));
    return {deviation, hn::Mul(deviation, deviation)};
  } else {
    const Sums<Real> front = sum_tree<kVectors / 2>(x, origin);
    const Sums<Real> back = sum_tree<kVectors / 2>(x + kVectors / 2 * hn::Lanes(d), origin);
    return {hn::Add(front.plain, back.plain), hn::Add(front.squares, back.squares)};
  }
}

template <class Vector>
HWY_INLINE void add_lanes(Vector terms, hn::Vec<Doubles>& total) {
  const hn::DFromV<Vector> d;
  HWY_ALIGN hn::TFromV<Vector> lanes[hn::MaxLanes(d)];
  hn::Store(terms, d, lanes);
  total = hn::Add(total, load_as<double>(lanes));
  if constexpr (hn::MaxLanes(d) > hn::MaxLanes(Doubles()))
    total = hn::Add(total, load_as<double>(lanes + hn::Lanes(Doubles())));
}

/// Of x - origin. Only short runs are summed as `Real`.
template <class Real, class T>
HWY_INLINE Moments moments_about(const T* x, Index count, std::type_identity_t<Real> origin) {
  constexpr int kRun = 8;
  const auto lanes = static_cast<Index>(hn::Lanes(hn::ScalableTag<Real>()));
  Sums<double> totals{hn::Zero(Doubles()), hn::Zero(Doubles())};
  const auto take = [&](const Sums<Real>& run) HWY_ATTR {
    add_lanes(run.plain, totals.plain);
    add_lanes(run.squares, totals.squares);
  };
  Index i = 0;
  for (; i + kRun * lanes <= count; i += kRun * lanes) take(sum_tree<kRun>(x + i, origin));
  for (; i + lanes <= count; i += lanes) take(sum_tree<1>(x + i, origin));
  double sum = hn::GetLane(hn::SumOfLanes(Doubles(), totals.plain));
  double square_sum = hn::GetLane(hn::SumOfLanes(Doubles(), totals.squares));
  for (; i < count; ++i) {
    const double deviation = static_cast<double>(x[i]) - origin;
    sum += deviation;
    square_sum += math::square(deviation);
  }
  return {sum / static_cast<double>(count), square_sum / static_cast<double>(count)};
}

template <class T>
HWY_FLATTEN void standardize_in_doubles(const void* from, const void* gains, const void* biases,
                                        void* to, Index count, double epsilon) {
  const auto* x = static_cast<const T*>(from);
  const auto* gain = static_cast<const T*>(gains);
  const auto* bias = static_cast<const T*>(biases);
  auto* z = static_cast<T*>(to);
  // Measured from the first element, so that a constant row has no deviation from rounding.
  const double mean = x[0] + moments_about<double>(x, count, x[0]).mean;
  const double scale =
      math::standard_scale(moments_about<double>(x, count, mean).mean_square, epsilon);
#pragma omp simd
  for (Index i = 0; i < count; ++i) z[i] = math::standardized(x[i], mean, scale, gain[i], bias[i]);
}

/// Converting to double and back would take half of the time. Here the mean is a float near it plus
/// a small remainder, so that a row far from zero keeps its digits.
HWY_FLATTEN void standardize_floats(const void* from, const void* gains, const void* biases,
                                    void* to, Index count, double epsilon) {
  const auto* x = static_cast<const float*>(from);
  const auto* gain = static_cast<const float*>(gains);
  const auto* bias = static_cast<const float*>(biases);
  auto* z = static_cast<float*>(to);
  const auto centre = static_cast<float>(moments_about<float>(x, count, 0).mean);
  const Moments moments = moments_about<float>(x, count, centre);
  const double variance = moments.mean_square - math::square(moments.mean);
  // Elsewhere squares leave float32's range, or the difference above has cancelled.
  if (!(variance > 0x1p-80 && variance + epsilon < 0x1p80 && variance > moments.mean_square / 2))
    return standardize_in_doubles<float>(from, gains, biases, to, count, epsilon);
  const auto remainder = static_cast<float>(moments.mean);
  const auto scale = static_cast<float>(math::standard_scale(variance, epsilon));
#pragma omp simd
  for (Index i = 0; i < count; ++i) z[i] = (x[i] - centre - remainder) * scale * gain[i] + bias[i];
}

StandardizeKernel choose_standardize_kernel(DataType compute) {
  return compute == DOUBLE ? standardize_in_doubles<double> : standardize_floats;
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

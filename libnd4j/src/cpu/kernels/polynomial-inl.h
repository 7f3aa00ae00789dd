// Included once for each vector target, after hwy/highway.h.
#if defined(SD_POLYNOMIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SD_POLYNOMIAL_INL_H
#undef SD_POLYNOMIAL_INL_H
#else
#define SD_POLYNOMIAL_INL_H
#endif

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {

/// From the lowest power up. The even and the odd terms do not wait for each other.
template <class Vector, std::size_t kCount>
HWY_INLINE Vector polynomial(Vector x, const std::array<double, kCount>& factors) {
  constexpr int kTerms = kCount;
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::DFromV<Vector> d;
  const Vector square = hn::Mul(x, x);
  Vector halves[2];
#pragma GCC unroll 16
  for (int i = kTerms - 1; i >= 0; --i) {
    const Vector factor = hn::Set(d, static_cast<hn::TFromV<Vector>>(factors[i]));
    halves[i % 2] = i + 2 >= kTerms ? factor : hn::MulAdd(halves[i % 2], square, factor);
  }
  return hn::MulAdd(halves[1], x, halves[0]);
}

}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

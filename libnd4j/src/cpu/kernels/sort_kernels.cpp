#include <limits>

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/sort_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

/// Negative values run backwards as integers, so all their bits but the sign are flipped. Doing
/// that again undoes it.
template <class T, class Key, bool kToKeys>
void flip_negatives(const void* from, void* to, Index count) {
  using Aliasing [[gnu::may_alias]] = Key;
  constexpr Key kMagnitude = std::numeric_limits<Key>::max();
  constexpr auto kInfinity = std::bit_cast<Key>(std::numeric_limits<T>::infinity());
  const auto* x = static_cast<const Aliasing*>(from);
  auto* z = static_cast<Aliasing*>(to);
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    const Key magnitude = x[i] & kMagnitude;
    const Key flipped = x[i] < 0 ? x[i] ^ kMagnitude : x[i];
    z[i] = kToKeys && magnitude > kInfinity ? magnitude : flipped;
  }
}

RowKernel choose_sort_key_kernel(DataType compute, bool to_keys) {
  if (compute == DOUBLE)
    return to_keys ? flip_negatives<double, std::int64_t, true>
                   : flip_negatives<double, std::int64_t, false>;
  return to_keys ? flip_negatives<float, std::int32_t, true>
                 : flip_negatives<float, std::int32_t, false>;
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_sort_key_kernel);

RowKernel sort_key_kernel(DataType compute, bool to_keys) {
  return HWY_DYNAMIC_DISPATCH(choose_sort_key_kernel)(compute, to_keys);
}

}  // namespace sd::internal::cpu
#endif

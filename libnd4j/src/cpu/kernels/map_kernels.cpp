#include <array>
#include <utility>

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/map_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

template <ElementOp kOp, class T>
void map_adjacent(const void* x, const void* y, void* z, Index count, double tolerance) {
  const auto* first = static_cast<const T*>(x);
  const auto* second = static_cast<const T*>(y);
  auto* result = static_cast<std::conditional_t<yields_bool(kOp), Bool, T>*>(z);
#pragma omp simd
  for (Index i = 0; i < count; ++i) result[i] = math::apply<kOp>(first[i], second[i], tolerance);
}

template <ElementOp kOp, class T>
constexpr MapKernel kernel_for() {
  if constexpr (needs_floating(kOp) && std::integral<T>) {
    return nullptr;
  } else {
    return map_adjacent<kOp, T>;
  }
}

template <class T, int... kOps>
constexpr std::array<MapKernel, kElementOpCount> kernels_for(std::integer_sequence<int, kOps...>) {
  return {kernel_for<static_cast<ElementOp>(kOps), T>()...};
}

MapKernel choose_map_kernel(ElementOp op, DataType compute) {
  return with_compute_type(compute, [op]<class T>(T) {
    static constexpr auto kKernels =
        kernels_for<T>(std::make_integer_sequence<int, kElementOpCount>());
    return kKernels[static_cast<int>(op)];
  });
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_map_kernel);

MapKernel map_kernel(ElementOp op, DataType compute) {
  if (const MapKernel vectorised = needs_floating(op) ? maths_kernel(op, compute) : nullptr)
    return vectorised;
  return HWY_DYNAMIC_DISPATCH(choose_map_kernel)(op, compute);
}

}  // namespace sd::internal::cpu
#endif

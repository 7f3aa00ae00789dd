#include <cstring>

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/copy_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

template <class From, class To>
void convert_adjacent(const From* from, To* to, Index count) {
  if constexpr (std::is_same_v<From, To>) {
    std::memcpy(to, from, count * sizeof(To));
  } else {
#pragma omp simd
    for (Index i = 0; i < count; ++i) to[i] = convert<To>(from[i]);
  }
}

template <class From, class To>
void copy_plane(Plane from, Plane to, Index width, Index height) {
  constexpr Index kShortRow = 8;
  const bool adjacent = to.step == sizeof(To) && width >= kShortRow;
  for (Index row = 0; row < height; ++row) {
    const auto* source = reinterpret_cast<const From*>(from.data + row * from.pitch);
    auto* target = reinterpret_cast<To*>(to.data + row * to.pitch);
    if (adjacent && from.step == sizeof(From)) {
      convert_adjacent(source, target, width);
    } else if (adjacent && from.step == 0) {
      const To value = convert<To>(*source);
      for (Index i = 0; i < width; ++i) target[i] = value;
    } else {
      const Index source_stride = from.step / Index{sizeof(From)};
      const Index target_stride = to.step / Index{sizeof(To)};
      for (Index i = 0; i < width; ++i)
        target[i * target_stride] = convert<To>(source[i * source_stride]);
    }
  }
}

CopyKernel choose_copy_kernel(DataType from, DataType to) {
  return with_element_type(from, [to]<class From>(From) {
    return with_element_type(to, []<class To>(To) -> CopyKernel { return copy_plane<From, To>; });
  });
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_copy_kernel);

CopyKernel copy_kernel(DataType from, DataType to) {
  return HWY_DYNAMIC_DISPATCH(choose_copy_kernel)(from, to);
}

}  // namespace sd::internal::cpu
#endif

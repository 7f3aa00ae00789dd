// A product is a convolution whose windows are the rows of `a`, and whose filters are the columns
// of `b`. So `a` is read where it lies, and `b` is packed one panel at a time.
#include "cpu/small_gemm.h"

#include "common/array/loop_nest.h"
#include "cpu/kernels/window_kernels.h"
#include "cpu/parallel.h"

namespace sd::internal::cpu {
namespace {

constexpr Index kShortestSide = 32;
constexpr Index kLongestSide = 128;
/// That of AVX2's kernel. For AVX-512, OpenBLAS has kernels of its own that do not pack.
constexpr Index kPanelWidth = 16;
constexpr Index kFloatSize = sizeof(float);

Plane matrix_of(const View& matrices, Index offset) {
  return {matrices.data + offset, matrices.strides.back() * kFloatSize,
          matrices.strides[matrices.rank() - 2] * kFloatSize};
}

}  // namespace

bool is_small_product(const View& a, const View& c) {
  const auto [shortest, longest] =
      std::minmax({c.shape[c.rank() - 2], c.shape.back(), a.shape.back()});
  return c.type == FLOAT32 && shortest >= kShortestSide && longest <= kLongestSide &&
         filter_kernel(kLongestSide).width == kPanelWidth;
}

void small_gemm(const View& a, const View& b, const View& c) {
  constexpr Index kMultiplyAddsPerUnit = 8;
  const Index rows = c.shape[c.rank() - 2];
  const Index columns = c.shape.back();
  const Index inner = a.shape.back();
  const FilterKernel kernel = filter_kernel(kLongestSide);
  const CopyKernel pack = copy_kernel(FLOAT32, FLOAT32);
  const LoopNest batch({&c, &a, &b}, 0, c.rank() - 2, LoopNest::Order::kLogical);
  const Index panels = divide_rounding_up(columns, kPanelWidth);
  const Index work = c.length() / kMultiplyAddsPerUnit * inner;
  parallel_for(batch.length() * rows, work, [&](Index first_row, Index last_row) {
    alignas(64) float panel[(kLongestSide + 1) * kPanelWidth];
    std::fill_n(panel + inner * kPanelWidth, kPanelWidth, 0.0F);
    const Plane packed{reinterpret_cast<std::byte*>(panel), kFloatSize, kPanelWidth * kFloatSize};
    Index taps[kLongestSide];
    for (Index i = 0; i < inner; ++i) taps[i] = i * a.strides.back() * kFloatSize;
    const std::byte* starts[kLongestSide];
    for (Index matrix = first_row / rows; matrix * rows < last_row; ++matrix) {
      const Offsets at = batch.offsets(matrix);
      const Index top = std::max<Index>(first_row - matrix * rows, 0);
      const Index height = std::min(last_row - matrix * rows, rows) - top;
      const Plane left = matrix_of(a, at[1]);
      for (Index row = 0; row < height; ++row) starts[row] = left.at(top + row, 0).data;
      for (Index number = 0; number < panels; ++number) {
        // The last panel may overlap the one before.
        const Index column = std::min(number * kPanelWidth, columns - kPanelWidth);
        pack(matrix_of(b, at[2]).at(0, column), packed, kPanelWidth, inner);
        kernel.run(std::span(starts, height), std::span(taps, inner), panel,
                   matrix_of(c, at[0]).at(top, column));
      }
    }
  });
}

}  // namespace sd::internal::cpu

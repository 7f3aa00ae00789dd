#include "cpu/kernels/window_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/window_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
constexpr Index kLanes = hn::MaxLanes(Floats());

HWY_INLINE const float* floats_at(const std::byte* address) {
  return reinterpret_cast<const float*>(address);
}

/// The loops over `kRows` and `kVectors` are unrolled so that the sums stay in registers.
template <int kVectors>
void filter(std::span<const std::byte* const> windows, std::span<const Index> taps,
            const float* panel, Plane z) {
  constexpr int kRows = kLanes == 16 || kVectors == 1 ? 8 : 6;
  constexpr Index kWidth = kVectors * kLanes;
  const Floats floats;
  const Index count = std::ssize(windows);
  const float* biases = panel + std::ssize(taps) * kWidth;
  for (Index first = 0; first < count; first += kRows) {
    const std::byte* starts[kRows];
    hn::Vec<Floats> sums[kRows][kVectors];
#pragma GCC unroll 8
    for (int row = 0; row < kRows; ++row) {
      // Rows past the end repeat the last one.
      starts[row] = windows[std::min(first + row, count - 1)];
#pragma GCC unroll 2
      for (int i = 0; i < kVectors; ++i) sums[row][i] = hn::Load(floats, biases + i * kLanes);
    }
    const float* weights = panel;
    for (const Index tap : taps) {
#pragma GCC unroll 8
      for (int row = 0; row < kRows; ++row) {
        const auto value = hn::Set(floats, *floats_at(starts[row] + tap));
#pragma GCC unroll 2
        for (int i = 0; i < kVectors; ++i)
          sums[row][i] = hn::MulAdd(value, hn::Load(floats, weights + i * kLanes), sums[row][i]);
      }
      weights += kWidth;
    }
#pragma GCC unroll 8
    for (int row = 0; row < kRows; ++row) {
      auto* target = reinterpret_cast<float*>(z.at(std::min(first + row, count - 1), 0).data);
#pragma GCC unroll 2
      for (int i = 0; i < kVectors; ++i) hn::StoreU(sums[row][i], floats, target + i * kLanes);
    }
  }
}

FilterKernel choose_filter_kernel(Index filters) {
  if constexpr (kLanes < 8) {
    return {};
  } else {
    return filters <= kLanes ? FilterKernel{filter<1>, kLanes}
                             : FilterKernel{filter<2>, 2 * kLanes};
  }
}

void filter_channels(Plane x, std::span<const Index> taps, const float* weights, Plane z,
                     Index count) {
  constexpr int kVectors = kChannelGroup / kLanes;
  constexpr int kRows = std::max(8 / kVectors, 1);
  const Floats floats;
  const float* biases = weights + std::ssize(taps) * kChannelGroup;
  for (Index first = 0; first < count; first += kRows) {
    const std::byte* starts[kRows];
    hn::Vec<Floats> sums[kRows][kVectors];
#pragma GCC unroll 8
    for (int row = 0; row < kRows; ++row) {
      starts[row] = x.at(std::min(first + row, count - 1), 0).data;
#pragma GCC unroll 4
      for (int i = 0; i < kVectors; ++i) sums[row][i] = hn::LoadU(floats, biases + i * kLanes);
    }
    const float* of_tap = weights;
    for (const Index tap : taps) {
#pragma GCC unroll 8
      for (int row = 0; row < kRows; ++row) {
#pragma GCC unroll 4
        for (int i = 0; i < kVectors; ++i) {
          sums[row][i] = hn::MulAdd(hn::LoadU(floats, floats_at(starts[row] + tap) + i * kLanes),
                                    hn::LoadU(floats, of_tap + i * kLanes), sums[row][i]);
        }
      }
      of_tap += kChannelGroup;
    }
#pragma GCC unroll 8
    for (int row = 0; row < kRows; ++row) {
      auto* target = reinterpret_cast<float*>(z.at(std::min(first + row, count - 1), 0).data);
#pragma GCC unroll 4
      for (int i = 0; i < kVectors; ++i) hn::StoreU(sums[row][i], floats, target + i * kLanes);
    }
  }
}

ChannelFilterKernel choose_channel_filter_kernel() {
  return kLanes > 1 ? filter_channels : nullptr;
}

/// Does as many columns from `first` on as fill whole vectors, and returns the next.
template <class Tag>
HWY_INLINE Index max_of_columns(Tag tag, Plane x, std::span<const Index> taps, Plane z, Index first,
                                Index width, Index height) {
  const auto lanes = static_cast<Index>(hn::Lanes(tag));
  const Index end = first + (width - first) / lanes * lanes;
  for (Index row = 0; row < height && first < end; ++row) {
    for (Index column = first; column < end; column += lanes) {
      const std::byte* start = x.at(row, column).data;
      auto largest = hn::LoadU(tag, floats_at(start));
      for (const Index tap : taps.subspan(1)) {
        const auto value = hn::LoadU(tag, floats_at(start + tap));
        largest = hn::IfThenElse(hn::Or(hn::Gt(value, largest), hn::IsNaN(value)), value, largest);
      }
      hn::StoreU(largest, tag, reinterpret_cast<float*>(z.at(row, column).data));
    }
  }
  return end;
}

void window_max(Plane x, std::span<const Index> taps, Plane z, Index width, Index height) {
  Index done = 0;
  if (x.step == sizeof(float) && z.step == sizeof(float)) {
    done = max_of_columns(Floats(), x, taps, z, done, width, height);
    done = max_of_columns(hn::CappedTag<float, 4>(), x, taps, z, done, width, height);
  }
  max_of_columns(hn::CappedTag<float, 1>(), x, taps, z, done, width, height);
}

WindowMaxKernel choose_window_max_kernel() { return window_max; }

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_filter_kernel);
HWY_EXPORT(choose_channel_filter_kernel);
HWY_EXPORT(choose_window_max_kernel);

FilterKernel filter_kernel(Index filters) {
  return HWY_DYNAMIC_DISPATCH(choose_filter_kernel)(filters);
}

ChannelFilterKernel channel_filter_kernel() {
  return HWY_DYNAMIC_DISPATCH(choose_channel_filter_kernel)();
}

WindowMaxKernel window_max_kernel() { return HWY_DYNAMIC_DISPATCH(choose_window_max_kernel)(); }

}  // namespace sd::internal::cpu
#endif

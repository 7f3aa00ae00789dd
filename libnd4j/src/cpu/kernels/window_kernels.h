// Inner loops that read the float32 windows of a convolution or a pooling where they lie. A tap is
// an element of a window, given as its distance in bytes from the first.
#pragma once

#include <span>

#include "cpu/kernels/kernels.h"

namespace sd::internal::cpu {

/// Applies `width` filters to each of some windows. `panel` is aligned to 64 bytes, and has a row
/// of `width` weights for each tap and then a row of biases. Each window fills a row of `z`.
struct FilterKernel {
  void (*run)(std::span<const std::byte* const> windows, std::span<const Index> taps,
              const float* panel, Plane z) = nullptr;
  Index width = 0;
};

/// For a convolution with that many filters. It has no `run` if the vectors are too narrow to gain.
FilterKernel filter_kernel(Index filters);

inline constexpr Index kChannelGroup = 16;

/// Applies a filter of its own to each of `kChannelGroup` adjacent channels. A window starts at
/// each of `count` rows of `x`, and fills that row of `z`. `weights` is laid out as a panel.
using ChannelFilterKernel = void (*)(Plane x, std::span<const Index> taps, const float* weights,
                                     Plane z, Index count);

/// Null if the target has no vectors.
ChannelFilterKernel channel_filter_kernel();

/// Each element of `z` becomes the largest of the window that starts at the same place in `x`.
using WindowMaxKernel = void (*)(Plane x, std::span<const Index> taps, Plane z, Index width,
                                 Index height);
WindowMaxKernel window_max_kernel();

}  // namespace sd::internal::cpu

// Convolution and max pooling with no copy of the windows.
#include "cpu/windows.h"

#include <vector>

#include "common/array/array.h"
#include "cpu/kernels/window_kernels.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal {
namespace {

using namespace cpu;

constexpr Index kFloatSize = sizeof(float);

/// In C order over the axes from `first` up to `last`.
std::vector<Index> offsets_of(const View& view, int first, int last) {
  std::vector<Index> offsets{0};
  offsets.reserve(length_of(view.shape.first(last).from(first)));
  for (int axis = last - 1; axis >= first; --axis) {
    const std::size_t inner = offsets.size();
    for (Index position = 1; position < view.shape[axis]; ++position) {
      const Index shift = position * view.strides[axis] * kFloatSize;
      for (std::size_t i = 0; i < inner; ++i) offsets.push_back(offsets[i] + shift);
    }
  }
  return offsets;
}

/// The weights and the biases as a `FilterKernel` reads them, with zeros to fill the last panel.
Array panels_of(const View& filters, const View& biases, Index width) {
  const Index taps = filters.shape[0];
  const Index count = filters.shape[1];
  const Array panels =
      allocate(FLOAT32, {divide_rounding_up(count, width), taps + 1, width}, 'c',
               count % width == 0 ? Storage::Contents::kAnything : Storage::Contents::kZeros);
  for (Index first = 0; first < count; first += width) {
    const Index used = std::min(width, count - first);
    const View panel = sliced(indexed(panels, 0, first / width), 1, 0, used);
    backend::copy(sliced(filters, 1, first, used), sliced(panel, 0, 0, taps));
    backend::copy(sliced(biases, 0, first, used), indexed(panel, 0, taps));
  }
  return panels;
}

void convolve(const View& windows, const View& filters, const View& biases, const View& z) {
  // A task applies one panel to this many windows, which every kernel's rows divide.
  constexpr Index kChunk = 96;
  constexpr Index kMaxWidth = 32;
  constexpr double kMultiplyAddsPerUnit = 8;
  const FilterKernel kernel = filter_kernel(z.shape[2]);
  const CopyKernel put = copy_kernel(FLOAT32, FLOAT32);
  const Array panels = panels_of(filters, biases, kernel.width);
  const std::vector<Index> positions = offsets_of(windows, 1, 3);
  const std::vector<Index> taps = offsets_of(windows, 3, 6);
  const Index chunks = divide_rounding_up(z.shape[1], kChunk);
  const auto work = convert<Index>(static_cast<double>(z.length()) *
                                   static_cast<double>(taps.size()) / kMultiplyAddsPerUnit);
  parallel_for(z.shape[0] * panels.shape[0] * chunks, work, [&](Index first_task, Index last_task) {
    const std::byte* starts[kChunk];
    alignas(64) std::byte spare[kChunk * kMaxWidth * kFloatSize];
    for (Index task = first_task; task < last_task; ++task) {
      const Index image = task / chunks / panels.shape[0];
      const Index panel = task / chunks % panels.shape[0];
      const Index first = task % chunks * kChunk;
      const Index height = std::min(kChunk, z.shape[1] - first);
      const Index width = std::min(kernel.width, z.shape[2] - panel * kernel.width);
      for (Index i = 0; i < height; ++i)
        starts[i] = windows.data + image * windows.strides[0] * kFloatSize + positions[first + i];
      const Plane target = Plane{z.data + image * z.strides[0] * kFloatSize,
                                 z.strides[2] * kFloatSize, z.strides[1] * kFloatSize}
                               .at(first, panel * kernel.width);
      const bool is_direct = width == kernel.width && target.step == kFloatSize;
      const Plane sums = is_direct ? target : Plane{spare, kFloatSize, kernel.width * kFloatSize};
      kernel.run(std::span(starts, height), taps,
                 reinterpret_cast<const float*>(panels.data) + panel * panels.strides[0], sums);
      if (is_direct) continue;
      // Turned, for a result with its channels first, so that its rows are written whole.
      if (target.pitch == kFloatSize) {
        put(sums.turned(), target.turned(), height, width);
      } else {
        put(sums, target, width, height);
      }
    }
  });
}

}  // namespace

backend::Convolution backend::direct_convolution(DataType type, Index windows, Index taps) {
  // Fewer windows do not pay for making the panels, and more taps push a panel out of the cache.
  constexpr Index kFewestWindows = 48;
  constexpr Index kMostTaps = 1152;
  const bool gains = type == FLOAT32 && windows >= kFewestWindows && taps <= kMostTaps;
  return gains && filter_kernel(1).run != nullptr ? convolve : nullptr;
}

bool cpu::is_max_of_windows(const backend::Reduction& reduction, const View& x, const View& z) {
  constexpr Index kMostTaps = 27;
  return reduction.fold == Fold::kMax && x.type == FLOAT32 && z.type == FLOAT32 && !x.empty() &&
         z.rank() >= 4 && x.rank() - z.rank() >= 2 && x.length() / z.length() <= kMostTaps;
}

void cpu::max_of_windows(const View& x, const View& z) {
  const WindowMaxKernel kernel = window_max_kernel();
  const std::vector<Index> taps = offsets_of(x, z.rank(), x.rank());
  const LoopNest nest({&x, &z}, 0, z.rank(), LoopNest::Order::kMemory);
  const Tiling tiling(nest, kTileArea, kTileArea);
  parallel_for(tiling.count(), x.length(), [&](Index first, Index last) {
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      kernel(plane_of(x, nest, 0, tile.offsets[0]), taps, plane_of(z, nest, 1, tile.offsets[1]),
             tile.width, tile.height);
    }
  });
}

}  // namespace sd::internal

// Depthwise convolution. A task copies a band of rows of a few channels into the cache, padded and
// with the channels last, so one kernel serves every layout, stride and narrow type.
#include <vector>

#include "common/array/array.h"
#include "common/backend.h"
#include "cpu/kernels/window_kernels.h"
#include "cpu/parallel.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

constexpr Index kPixelBytes = kChannelGroup * sizeof(float);

/// Pixels of `kChannelGroup` channels each, which start as zeros.
Array allocate_pixels(Index count) {
  return allocate(FLOAT32, {count, kChannelGroup}, 'c', Storage::Contents::kZeros);
}

Plane pixels_at(const Array& pixels, Index first) {
  return {pixels.data + first * kPixelBytes, sizeof(float), kPixelBytes};
}

/// Of [image, channel, row, column]: one row, with its channels across and its columns down.
Plane row_of(const View& images, Index image, Index channel, Index row) {
  const Index size = size_of(images.type);
  const Dims& strides = images.strides;
  return {images.data + (image * strides[0] + channel * strides[1] + row * strides[2]) * size,
          strides[1] * size, strides[3] * size};
}

/// What one thread keeps from task to task.
class Worker {
 public:
  Worker(const Depthwise& work, Index band)
      : work_(work),
        width_(work.across.span(work.across.outputs)),
        padded_(allocate_pixels(checked_multiply(work.down.span(band), width_))),
        weights_(allocate_pixels(work.down.kernel * work.across.kernel + 1)),
        sums_(allocate_pixels(work.across.outputs)) {
    for (Index row = 0; row < work.down.kernel; ++row) {
      for (Index column = 0; column < work.across.kernel; ++column) {
        taps_.push_back((row * work.down.dilation * width_ + column * work.across.dilation) *
                        kPixelBytes);
      }
    }
  }

  void convolve(Index image, Index channel, Index top, Index height) {
    const Index channels = std::min(kChannelGroup, work_.images.shape[1] - channel);
    const Index copies = work_.filters.shape[0];
    load_band(image, channel, channels, top, height);
    for (Index copy = 0; copy < copies; ++copy) {
      load_weights(copy, channel, channels);
      for (Index row = 0; row < height; ++row) {
        Plane target = row_of(work_.z, image, channel * copies + copy, top + row);
        target.step *= copies;
        convolve_row(row, channels, target);
      }
    }
  }

 private:
  /// The columns of padding are never written, and so stay zeros.
  void load_band(Index image, Index channel, Index channels, Index top, Index height) const {
    const Index left = std::min(work_.across.before, width_);
    const Index columns = std::min(work_.images.shape[3], width_ - left);
    const CopyKernel load = copy_kernel(work_.images.type, FLOAT32);
    for (Index row = 0; row < work_.down.span(height); ++row) {
      const Index source = top * work_.down.stride + row - work_.down.before;
      const Plane target = pixels_at(padded_, row * width_ + left);
      if (source >= 0 && source < work_.images.shape[2]) {
        load(row_of(work_.images, image, channel, source), target, channels, columns);
      } else {
        std::fill_n(target.data, columns * kPixelBytes, std::byte{});
      }
    }
  }

  void load_weights(Index copy, Index channel, Index channels) const {
    const CopyKernel load = copy_kernel(work_.filters.type, FLOAT32);
    for (Index row = 0; row < work_.down.kernel; ++row) {
      load(row_of(work_.filters, copy, channel, row),
           pixels_at(weights_, row * work_.across.kernel), channels, work_.across.kernel);
    }
    const View& biases = work_.biases;
    const Index step = biases.strides[0] * size_of(biases.type);
    const Plane by_channel{biases.data + copy * step, step * work_.filters.shape[0], 0};
    copy_kernel(biases.type, FLOAT32)(by_channel.at(0, channel),
                                      pixels_at(weights_, std::ssize(taps_)), channels, 1);
  }

  void convolve_row(Index row, Index channels, Plane target) const {
    const Index columns = work_.across.outputs;
    Plane windows = pixels_at(padded_, row * work_.down.stride * width_);
    windows.pitch = columns == 1 ? 0 : work_.across.stride * kPixelBytes;
    const bool is_direct =
        work_.z.type == FLOAT32 && channels == kChannelGroup && target.step == sizeof(float);
    const Plane sums = is_direct ? target : pixels_at(sums_, 0);
    kernel_(windows, taps_, reinterpret_cast<const float*>(weights_.data), sums, columns);
    if (is_direct) return;
    // Turned, for a result with its channels first, so that its rows are written whole.
    if (target.pitch == size_of(work_.z.type)) {
      store_(sums.turned(), target.turned(), columns, channels);
    } else {
      store_(sums, target, channels, columns);
    }
  }

  const Depthwise& work_;
  /// Of the padded band.
  Index width_;
  Array padded_;
  Array weights_;
  Array sums_;
  std::vector<Index> taps_;
  ChannelFilterKernel kernel_ = channel_filter_kernel();
  CopyKernel store_ = copy_kernel(FLOAT32, work_.z.type);
};

void convolve(const Depthwise& work) {
  // 128 KB, which leaves room in any second-level cache.
  constexpr Index kPixelsPerBand = 2048;
  const Index rows = work.down.outputs;
  const Index band = std::clamp<Index>(
      kPixelsPerBand / work.across.span(work.across.outputs) / work.down.stride, 1, rows);
  const Index bands = divide_rounding_up(rows, band);
  const Index groups = divide_rounding_up(work.images.shape[1], kChannelGroup);
  constexpr Index kUnitsPerResult = 4;
  const Index tasks = work.z.shape[0] * bands * groups;
  parallel_for(tasks, work.z.length() * kUnitsPerResult, [&](Index first, Index last) {
    Worker worker(work, band);
    for (Index task = first; task < last; ++task) {
      const Index top = task / groups % bands * band;
      worker.convolve(task / groups / bands, task % groups * kChannelGroup, top,
                      std::min(band, rows - top));
    }
  });
}

}  // namespace

DepthwiseConvolution direct_depthwise_convolution(DataType type) {
  return compute_type(type) == FLOAT32 && channel_filter_kernel() != nullptr ? convolve : nullptr;
}

}  // namespace sd::internal::backend

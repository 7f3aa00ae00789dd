#include <hwy/cache_control.h>

#include <cstring>

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/copy_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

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

#pragma omp simd
      for (Index i = 0; i < width; ++i) target[i] = value;
    } else {
      const Index source_stride = from.step / Index{sizeof(From)};
      const Index target_stride = to.step / Index{sizeof(To)};
      for (Index i = 0; i < width; ++i)
        target[i * target_stride] = convert<To>(source[i * source_stride]);
    }
  }
}

#if HWY_TARGET != HWY_SCALAR

HWY_INLINE void transpose_4_by_4(const std::byte* from, Index from_step, std::byte* to,
                                 Index to_pitch) {
  const hn::Full128<std::uint8_t> bytes;
  const hn::Full128<std::uint32_t> words;
  const hn::Full128<std::uint64_t> pairs;
  const auto* source = reinterpret_cast<const std::uint8_t*>(from);
  auto* target = reinterpret_cast<std::uint8_t*>(to);
  const auto a = hn::BitCast(words, hn::LoadU(bytes, source));
  const auto b = hn::BitCast(words, hn::LoadU(bytes, source + from_step));
  const auto c = hn::BitCast(words, hn::LoadU(bytes, source + 2 * from_step));
  const auto d = hn::BitCast(words, hn::LoadU(bytes, source + 3 * from_step));
  const auto ab_low = hn::BitCast(pairs, hn::InterleaveLower(words, a, b));
  const auto cd_low = hn::BitCast(pairs, hn::InterleaveLower(words, c, d));
  const auto ab_high = hn::BitCast(pairs, hn::InterleaveUpper(words, a, b));
  const auto cd_high = hn::BitCast(pairs, hn::InterleaveUpper(words, c, d));
  hn::StoreU(hn::BitCast(bytes, hn::InterleaveLower(pairs, ab_low, cd_low)), bytes, target);
  hn::StoreU(hn::BitCast(bytes, hn::InterleaveUpper(pairs, ab_low, cd_low)), bytes,
             target + to_pitch);
  hn::StoreU(hn::BitCast(bytes, hn::InterleaveLower(pairs, ab_high, cd_high)), bytes,
             target + 2 * to_pitch);
  hn::StoreU(hn::BitCast(bytes, hn::InterleaveUpper(pairs, ab_high, cd_high)), bytes,
             target + 3 * to_pitch);
}

/// `copy_plane` for a four-byte type, with vectors for a source that runs down the columns, and for
/// the rows of a panel, which are too short to pay for a call of memcpy.
template <class T>
void copy_words(Plane from, Plane to, Index width, Index height) {
  constexpr Index kPanelWidth = 16;
  if (width == kPanelWidth && from.step == sizeof(T) && to.step == sizeof(T)) {
    const hn::CappedTag<T, kPanelWidth> words;
    for (Index row = 0; row < height; ++row) {
#pragma GCC unroll 4
      for (Index i = 0; i < kPanelWidth; i += static_cast<Index>(hn::Lanes(words))) {
        hn::StoreU(hn::LoadU(words, reinterpret_cast<const T*>(from.at(row, 0).data) + i), words,
                   reinterpret_cast<T*>(to.at(row, 0).data) + i);
      }
    }
    return;
  }
  if (from.pitch != sizeof(T) || to.step != sizeof(T) || height < 4)
    return copy_plane<T, T>(from, to, width, height);
  const Index wide = width / 4 * 4;
  const Index high = height / 4 * 4;
  for (Index column = 0; column < wide; column += 4) {
    for (Index row = 0; row < high; row += 4) {
      transpose_4_by_4(from.at(row, column).data, from.step, to.at(row, column).data, to.pitch);
    }
  }
  if (wide < width) copy_plane<T, T>(from.at(0, wide), to.at(0, wide), width - wide, high);
  if (high < height) copy_plane<T, T>(from.at(high, 0), to.at(high, 0), width, height - high);
}

#endif

void stream(const std::byte* from, std::byte* to, Index bytes) {
  // Only whole cache lines gain.
  constexpr Index kLine = 64;
  const hn::CappedTag<std::uint32_t, kLine / 4> words;
  const Index head =
      std::min<Index>(static_cast<Index>(-reinterpret_cast<std::uintptr_t>(to) % kLine), bytes);
  const Index end = HWY_TARGET == HWY_SCALAR ? head : head + (bytes - head) / kLine * kLine;
  if (head != 0) std::memcpy(to, from, head);
  for (Index at = head; at < end; at += static_cast<Index>(4 * hn::Lanes(words))) {
    hn::Stream(hn::LoadU(words, reinterpret_cast<const std::uint32_t*>(from + at)), words,
               reinterpret_cast<std::uint32_t*>(to + at));
  }
  if (end != bytes) std::memcpy(to + end, from + end, bytes - end);
}

StreamKernel choose_stream_kernel() { return stream; }

CopyKernel choose_copy_kernel(DataType from, DataType to) {
#if HWY_TARGET != HWY_SCALAR
  if (from == FLOAT32 && to == FLOAT32) return copy_words<float>;
  if (from == INT32 && to == INT32) return copy_words<std::int32_t>;
#endif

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
HWY_EXPORT(choose_stream_kernel);

StreamKernel stream_kernel() { return HWY_DYNAMIC_DISPATCH(choose_stream_kernel)(); }

void finish_streaming() { hwy::FlushStream(); }

CopyKernel copy_kernel(DataType from, DataType to) {
  return HWY_DYNAMIC_DISPATCH(choose_copy_kernel)(from, to);
}

}  // namespace sd::internal::cpu
#endif

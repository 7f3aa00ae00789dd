// A strip is a run of adjacent elements that one warp takes. A thread's elements lie at fixed
// distances from its first, so it works out one address for all of them.
#pragma once

#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {

/// One thread's `kCount` elements of a strip, in units of `kWidth`: single elements, or packs.
template <int kCount, int kWidth = 1>
class StripShare {
 public:
  static constexpr int kUnits = kCount / kWidth;
  using Values = std::array<float, kCount>;
  /// A single element has a whole register, so that the compiler does not pack them as they arrive.
  template <class S>
  using Raw =
      std::array<std::conditional_t<kWidth == 1, std::uint32_t, typename Packs<S>::Raw>, kUnits>;

  /// Of the strip from `start` on, in a row of `length` elements. It may lie a little past the end.
  template <class Position>
  SD_DEVICE StripShare(Position start, Position length) {
    const Position first = start + static_cast<int>(threadIdx.x % kWarp) * kWidth;
    first_ = first;
    reach_ = static_cast<int>(math::min<Position>(length - first, kCount * kWarp));
  }

  SD_DEVICE bool empty() const { return !has(0); }

  /// `filler` stands for the elements past the end.
  template <class S>
  SD_DEVICE Raw<S> fetch(const std::byte* row, S filler = {}) const {
    const S* elements = reinterpret_cast<const S*>(row) + first_;
    const auto bits = std::bit_cast<BitsOf<S>>(filler);
    Raw<S> raw;
    SD_UNROLL
    for (int i = 0; i < kUnits; ++i) {
      const S* unit = elements + i * kHop;
      if constexpr (kWidth == 1) {
        raw[i] = has(i) ? std::bit_cast<BitsOf<S>>(*unit) : bits;
      } else {
        const std::uint64_t word =
            bits * (~std::uint64_t{} / std::numeric_limits<BitsOf<S>>::max());
        raw[i] = {{word, word}};
        if (has(i)) raw[i] = Packs<S>::read(reinterpret_cast<const std::byte*>(unit));
      }
    }
    return raw;
  }

  template <class S>
  static SD_DEVICE Values decode(const Raw<S>& raw) {
    Values values;
    SD_UNROLL
    for (int i = 0; i < kCount; ++i) {
      if constexpr (kWidth == 1) {
        values[i] = device_convert<float>(std::bit_cast<S>(static_cast<BitsOf<S>>(raw[i])));
      } else {
        values[i] = Packs<S>::unpack(raw[i / kWidth])[i % kWidth];
      }
    }
    return values;
  }

  static SD_DEVICE Values filled(float value) {
    Values values;
    SD_UNROLL
    for (float& each : values) each = value;
    return values;
  }

  template <class S>
  SD_DEVICE void write(std::byte* row, const Values& values) const {
    using Unit = typename Packs<S, kWidth>::Stored;
    S* elements = reinterpret_cast<S*>(row) + first_;
    SD_UNROLL
    for (int i = 0; i < kUnits; ++i) {
      Unit unit;
      SD_UNROLL
      for (int j = 0; j < kWidth; ++j) unit.elements[j] = device_convert<S>(values[i * kWidth + j]);
      if (has(i)) *reinterpret_cast<Unit*>(elements + i * kHop) = unit;
    }
  }

 private:
  static constexpr Index kHop = Index{kWarp} * kWidth;

  SD_DEVICE bool has(int unit) const { return unit * kWarp * kWidth < reach_; }

  Index first_;
  /// How far the strip goes on from there.
  int reach_;
};

}  // namespace sd::internal::cuda

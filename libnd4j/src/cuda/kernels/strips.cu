// A thread takes every 32nd element of its warp's strip, so it finds its row, and chooses the types
// and the op, once for many elements.
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

constexpr int kShare = kStripLength / kWarp;
using Values = std::array<float, kShare>;

/// Where a thread's elements lie in a row.
struct Share {
  Index first;
  /// How far the strip goes on from there.
  int reach;

  SD_DEVICE bool has(int i) const { return i * kWarp < reach; }

  SD_DEVICE Values read(const Operand& operand, Index row) const {
    Values values{};
    if (operand.repeats) {
      const auto value = load<float>(operand, row);
      SD_UNROLL
      for (int i = 0; i < kShare; ++i) values[i] = value;
      return values;
    }
    with_element_type(operand.type, [&](auto zero) {
      using S = decltype(zero);
      if constexpr (sizeof(S) <= sizeof(float)) {
        const S* elements = reinterpret_cast<const S*>(operand.data + row) + first;
        // Whole registers, which the compiler does not pack into each other as they arrive.
        std::uint32_t bits[kShare];
        SD_UNROLL
        for (int i = 0; i < kShare; ++i)
          bits[i] = has(i) ? std::bit_cast<BitsOf<S>>(elements[Index{i} * kWarp]) : 0;
        SD_UNROLL
        for (int i = 0; i < kShare; ++i)
          values[i] = device_convert<float>(std::bit_cast<S>(static_cast<BitsOf<S>>(bits[i])));
      }
    });
    return values;
  }

  template <class S>
  SD_DEVICE void write(std::byte* row, const Values& values) const {
    S* elements = reinterpret_cast<S*>(row) + first;
    SD_UNROLL
    for (int i = 0; i < kShare; ++i) {
      if (has(i)) elements[Index{i} * kWarp] = device_convert<S>(values[i]);
    }
  }
};

template <ElementOp kOp>
SD_DEVICE void apply(Values& x, const Values& y) {
  SD_UNROLL
  for (int i = 0; i < kShare; ++i) x[i] = math::apply<kOp>(x[i], y[i], 0);
}

template <bool kReadsY>
SD_KERNEL strip_kernel(const __grid_constant__ StripArguments a) {
  using enum ElementOp;
  const Index strips = a.walk.length * a.strips_per_row.value();
  for (Index strip = thread_number() / kWarp; strip < strips; strip += thread_count() / kWarp) {
    const Index row = a.strips_per_row.quotient(strip);
    const Index first =
        (strip - row * a.strips_per_row.value()) * kStripLength + threadIdx.x % kWarp;
    const Share share{first, static_cast<int>(math::min<Index>(a.length - first, kStripLength))};
    if (!share.has(0)) continue;
    const Offsets at = a.walk.at(row);
    Values values = share.read(a.x, at[1]);
    if constexpr (kReadsY) {
      const Values others = share.read(a.y, at[2]);
      if (a.op == kAdd) {
        apply<kAdd>(values, others);
      } else if (a.op == kSubtract) {
        apply<kSubtract>(values, others);
      } else {
        apply<kMultiply>(values, others);
      }
    }
    std::byte* z = a.z.data + at[0];
    if (a.z.type == FLOAT32) {
      share.write<float>(z, values);
    } else if (a.z.type == HALF) {
      share.write<Float16>(z, values);
    } else {
      share.write<BFloat16>(z, values);
    }
  }
}

}  // namespace

void launch_strips(const StripArguments& arguments) {
  launch(arguments.reads_y ? strip_kernel<true> : strip_kernel<false>,
         arguments.walk.length * arguments.strips_per_row.value() * kWarp, arguments);
}

}  // namespace sd::internal::cuda

// Elementwise ops in strips. A thread finds its row, and chooses the types and the op, once for
// many elements.
#include "cuda/kernels/strip.cuh"

namespace sd::internal::cuda {
namespace {

constexpr int kShare = kStripLength / kWarp;
using Share = StripShare<kShare>;
using Values = Share::Values;

SD_DEVICE Values read(Share share, const Operand& operand, Index row) {
  if (operand.repeats) return Share::filled(load<float>(operand, row));
  Values values{};
  with_element_type(operand.type, [&](auto zero) {
    using S = decltype(zero);
    if constexpr (sizeof(S) <= sizeof(float))
      values = Share::decode<S>(share.fetch<S>(operand.data + row));
  });
  return values;
}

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
    const Share share((strip - row * a.strips_per_row.value()) * kStripLength, a.length);
    if (share.empty()) continue;
    const Offsets at = a.walk.at(row);
    Values values = read(share, a.x, at[1]);
    if constexpr (kReadsY) {
      const Values others = read(share, a.y, at[2]);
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

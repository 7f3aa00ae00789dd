// `math::random_bits` and `math::standard_normal` in explicit vector code.
#include "cpu/kernels/normal_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/normal_kernels.cpp"
#include <hwy/foreach_target.h>
// These two must follow foreach_target.h.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

NormalKernel choose_normal_kernel() { return nullptr; }

#else

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using Longs = hn::ScalableTag<std::uint64_t>;
/// One of Philox's 32-bit words in the low half of each lane. The high half may hold anything.
using Word = hn::Vec<Longs>;

HWY_INLINE Word splat(std::uint64_t value) { return hn::Set(Longs(), value); }

HWY_INLINE Word times(Word word, std::uint32_t factor) {
  const hn::ScalableTag<std::uint32_t> halves;
  return hn::MulEven(hn::BitCast(halves, word), hn::Set(halves, factor));
}

/// `math::unit_interval` of two words, by setting them under the exponents that they count at.
HWY_INLINE hn::Vec<Doubles> unit_interval(Word low, Word high) {
  const auto scaled = [](Word word, std::uint64_t mask, double power) HWY_ATTR {
    const auto base = hn::Set(Doubles(), power);
    return hn::Sub(hn::Or(base, hn::BitCast(Doubles(), hn::And(word, splat(mask)))), base);
  };
  return hn::Add(scaled(high, 0xFFFFFFFF, 0x1p20), scaled(low, 0xFFFFF800, 0x1p-12));
}

HWY_INLINE void draw_units(Seeds seeds, Index first, double* radial, double* angular) {
  Word a = hn::Iota(Longs(), first);
  Word b = hn::ShiftRight<32>(a);
  Word c = splat(seeds.node);
  Word d = splat(seeds.node >> 32);
#pragma GCC unroll 10
  for (std::uint64_t round = 0; round < 10; ++round) {
    const Word of_a = times(a, 0xD2511F53);
    const Word of_c = times(c, 0xCD9E8D57);
    a = hn::Xor(hn::ShiftRight<32>(of_c), hn::Xor(b, splat(seeds.root + round * 0x9E3779B9)));
    c = hn::Xor(hn::ShiftRight<32>(of_a),
                hn::Xor(d, splat((seeds.root >> 32) + round * 0xBB67AE85)));
    b = of_c;
    d = of_a;
  }
  hn::StoreU(unit_interval(a, b), Doubles(), radial);
  hn::StoreU(unit_interval(c, d), Doubles(), angular);
}

/// In three short loops, whose rounds the processor can overlap.
HWY_FLATTEN void draw_normals(Seeds seeds, Index first, Index count, double* values) {
  const Doubles d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  double angular[kNormalGroup];
  for (Index done = 0; done < count; done += kNormalGroup) {
    double* radial = values + done;
    for (Index i = 0; i < kNormalGroup; i += lanes)
      draw_units(seeds, first + done + i, radial + i, angular + i);
    for (Index i = 0; i < kNormalGroup; i += lanes) {
      const auto logarithm = hn::Log(d, hn::Sub(hn::Set(d, 1), hn::LoadU(d, radial + i)));
      hn::StoreU(hn::Sqrt(hn::Mul(hn::Set(d, -2), logarithm)), d, radial + i);
    }
    for (Index i = 0; i < kNormalGroup; i += lanes) {
      const auto angle = hn::Mul(hn::Set(d, 2 * std::numbers::pi), hn::LoadU(d, angular + i));
      hn::StoreU(hn::Mul(hn::LoadU(d, radial + i), hn::Cos(d, angle)), d, radial + i);
    }
  }
}

NormalKernel choose_normal_kernel() { return draw_normals; }

#endif

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_normal_kernel);

NormalKernel normal_kernel() { return HWY_DYNAMIC_DISPATCH(choose_normal_kernel)(); }

}  // namespace sd::internal::cpu
#endif

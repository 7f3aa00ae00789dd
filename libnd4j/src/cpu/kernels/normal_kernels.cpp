// `math::random_bits` and `math::standard_normal` in explicit vector code.
#include "cpu/kernels/normal_kernels.h"

#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/normal_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "cpu/kernels/polynomial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

NormalKernel choose_normal_kernel(DataType) { return nullptr; }

#else

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using Longs = hn::ScalableTag<std::uint64_t>;
/// One of Philox's 32-bit words in the low half of each lane. The high half may hold anything.
using Word = hn::Vec<Longs>;
using Reals = hn::Vec<Doubles>;
constexpr int kRounds = 10;
/// Each round's two keys, and then zeros.
using RoundKeys = Word[kRounds + 1][2];

HWY_INLINE Word splat(std::uint64_t value) { return hn::Set(Longs(), value); }
HWY_INLINE Reals real(double value) { return hn::Set(Doubles(), value); }

HWY_INLINE Word times(Word word, std::uint32_t factor) {
  const hn::ScalableTag<std::uint32_t> halves;
  return hn::MulEven(hn::BitCast(halves, word), hn::Set(halves, factor));
}

/// `from` less the `math::unit_interval` of two words, which are set under the exponents that they
/// count at. No step rounds.
HWY_INLINE Reals less_unit(double from, Word low, Word high) {
  const hn::ScalableTag<std::uint32_t> halves;
  const Reals upper = hn::BitCast(
      Doubles(), hn::OddEven(hn::BitCast(halves, real(0x1p20)), hn::BitCast(halves, high)));
  const Reals lower =
      hn::Or(real(0x1p-12), hn::BitCast(Doubles(), hn::And(low, splat(0xFFFFF800))));
  return hn::Sub(hn::Sub(real(from + 0x1p20 + 0x1p-12), upper), lower);
}

/// -2 ln(x), for x from 2^-53 to 1.
HWY_INLINE Reals squared_radius(Reals x) {
  // Chebyshev's interpolant of 4 atanh(s) / s in s^2, to a relative error of 2.3e-16.
  constexpr std::array kFit{4.000000000000001,  1.3333333333310584, 0.8000000012348323,
                            0.5714283204221534, 0.4444686909503581, 0.3624386886243043,
                            0.3367531994136097};
  // x = m / 2^n, with m within a factor of root 2 of 1.
  const Word bits = hn::BitCast(Longs(), x);
  const Word n = hn::ShiftRight<52>(hn::Sub(hn::BitCast(Longs(), real(std::numbers::sqrt2)), bits));
  const Reals m = hn::BitCast(Doubles(), hn::Add(bits, hn::ShiftLeft<52>(n)));
  const Reals halvings = hn::Sub(hn::Or(real(0x1p52), hn::BitCast(Doubles(), n)), real(0x1p52));
  const Reals s = hn::Div(hn::Sub(real(1), m), hn::Add(real(1), m));
  return hn::MulAdd(s, polynomial(hn::Mul(s, s), kFit),
                    hn::Mul(halvings, real(2 * std::numbers::ln2)));
}

/// cos(2 pi (1/2 - x)), for |x| up to 1/2.
HWY_INLINE Reals cosine_of_turns(Reals x) {
  // Chebyshev's interpolant of sin(2 pi t) / t in t^2, to a relative error of 2.5e-16.
  constexpr std::array kFit{6.283185307179585,  -41.341702240398284, 81.60524927557977,
                            -76.70585968962867, 42.05868995395094,   -15.09450614073429,
                            3.817365633469135,  -0.6925067010720717};
  const Reals t = hn::Sub(hn::Abs(x), real(0.25));
  return hn::Mul(t, polynomial(hn::Mul(t, t), kFit));
}

/// How many vectors of positions go through Philox together, since each round waits for the last.
constexpr int kBlocks = 3;

HWY_INLINE void draw_units(const RoundKeys& keys, std::uint64_t node, Index first, double* radial,
                           double* angles) {
  const auto lanes = static_cast<Index>(hn::Lanes(Longs()));
  Word a[kBlocks];
  Word b[kBlocks];
  Word c[kBlocks];
  Word d[kBlocks];
#pragma GCC unroll 3
  for (int i = 0; i < kBlocks; ++i) {
    a[i] = hn::Add(hn::Iota(Longs(), i * lanes), splat(first));
    b[i] = hn::Xor(hn::ShiftRight<32>(a[i]), keys[0][0]);
    c[i] = splat(node);
    d[i] = hn::Xor(splat(node >> 32), keys[0][1]);
  }
  // b and d take their keys a round early, while nothing waits for them.
#pragma GCC unroll 1
  for (const auto& [low_key, high_key] : std::span(keys).subspan(1)) {
#pragma GCC unroll 3
    for (int i = 0; i < kBlocks; ++i) {
      const Word of_a = times(a[i], 0xD2511F53);
      const Word of_c = times(c[i], 0xCD9E8D57);
      a[i] = hn::Xor(hn::ShiftRight<32>(of_c), b[i]);
      c[i] = hn::Xor(hn::ShiftRight<32>(of_a), d[i]);
      b[i] = hn::Xor(of_c, low_key);
      d[i] = hn::Xor(of_a, high_key);
    }
  }
#pragma GCC unroll 3
  for (int i = 0; i < kBlocks; ++i) {
    hn::StoreU(less_unit(1, a[i], b[i]), Doubles(), radial + i * lanes);
    hn::StoreU(less_unit(0.5, c[i], d[i]), Doubles(), angles + i * lanes);
  }
}

HWY_INLINE void store_as(Reals values, double* to) { hn::StoreU(values, Doubles(), to); }

HWY_INLINE void store_as(Reals values, float* to) {
  const hn::Rebind<float, Doubles> floats;
  hn::StoreU(hn::DemoteTo(floats, values), floats, to);
}

/// In short loops, whose rounds the processor can overlap.
template <class T>
HWY_FLATTEN void draw_normals(const RandomDraw& draw, double mean, Index first, Index count,
                              void* to) {
  // A multiple of `kBlocks` vectors of any width.
  constexpr Index kGroup = Index{16} * kBlocks;
  const Doubles d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const Reals deviation = real(draw.deviation);
  RoundKeys keys;
  keys[kRounds][0] = keys[kRounds][1] = splat(0);
  for (std::uint64_t round = 0; round < kRounds; ++round) {
    keys[round][0] = splat(draw.seeds.root + round * 0x9E3779B9);
    keys[round][1] = splat((draw.seeds.root >> 32) + round * 0xBB67AE85);
  }
  double radial[kGroup];
  double angles[kGroup];
  T spare[kGroup];
  for (Index done = 0; done < count; done += kGroup) {
    for (Index i = 0; i < kGroup; i += kBlocks * lanes)
      draw_units(keys, draw.seeds.node, first + done + i, radial + i, angles + i);
    for (Index i = 0; i < kGroup; i += lanes)
      hn::StoreU(squared_radius(hn::LoadU(d, radial + i)), d, radial + i);
    T* values = static_cast<T*>(to) + done;
    T* target = count - done < kGroup ? spare : values;
    for (Index i = 0; i < kGroup; i += lanes) {
      const Reals standard =
          hn::Mul(hn::Sqrt(hn::LoadU(d, radial + i)), cosine_of_turns(hn::LoadU(d, angles + i)));
      store_as(hn::Add(real(mean), hn::Mul(deviation, standard)), target + i);
    }
    if (target == spare) std::copy_n(spare, count - done, values);
  }
}

NormalKernel choose_normal_kernel(DataType type) {
  return type == DOUBLE ? draw_normals<double> : draw_normals<float>;
}

#endif

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_normal_kernel);

NormalKernel normal_kernel(DataType type) {
  return HWY_DYNAMIC_DISPATCH(choose_normal_kernel)(type);
}

}  // namespace sd::internal::cpu
#endif

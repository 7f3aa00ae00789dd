// Softmax and layer norm of long rows of adjacent elements, of any length and alignment. A group of
// warps holds a row's strips in registers, as float32. What does not fit is read again for each
// pass.
#include "cuda/kernels/strip.cuh"

namespace sd::internal::cuda {
namespace {

/// One thread's share of a row.
template <class S, int kWidth>
class RowShare {
 public:
  using Strip = StripShare<kRowStripLength / kWarp, kWidth>;
  using Values = typename Strip::Values;

  SD_DEVICE RowShare(const RowArguments& a, const std::byte* x, int lane, bool active, S filler)
      : x_(x),
        start_(lane / kWarp * kRowStripLength),
        hop_(a.lanes / kWarp * kRowStripLength),
        length_(active ? a.length : 0),
        filler_(filler) {
    typename Strip::template Raw<S> raw[kHeldStrips];
    SD_UNROLL
    for (int i = 0; i < kHeldStrips; ++i) raw[i] = strip(i).fetch(x, filler);
    SD_UNROLL
    for (int i = 0; i < kHeldStrips; ++i) held_[i] = Strip::template decode<S>(raw[i]);
  }

  /// Calls `visit(values, strip)`, which may change the values for the next call.
  template <class Visit>
  SD_DEVICE void for_each_held(const Visit& visit) {
    SD_UNROLL
    for (int i = 0; i < kHeldStrips; ++i) {
      if (!strip(i).empty()) visit(held_[i], strip(i));
    }
  }

  template <class Visit>
  SD_DEVICE void for_each_other(const Visit& visit) const {
    SD_KEEP_LOOP
    for (Index start = start_ + kHeldStrips * hop_; start < length_; start += hop_) {
      const Strip other(start, length_);
      Values values = Strip::template decode<S>(other.fetch(x_, filler_));
      visit(values, other);
    }
  }

  template <class Visit>
  SD_DEVICE void for_each(const Visit& visit) {
    for_each_held(visit);
    for_each_other(visit);
  }

 private:
  SD_DEVICE Strip strip(int i) const {
    // Short, so that the held strips' arithmetic takes 32 bits.
    return {start_ + i * hop_, static_cast<int>(math::min<Index>(length_, kHeldRowLength))};
  }

  const std::byte* x_;
  int start_;
  int hop_;
  Index length_;
  S filler_;
  Values held_[kHeldStrips];
};

template <class S, int kWidth, bool kLogarithm>
SD_KERNEL strip_softmax_kernel(const __grid_constant__ RowArguments a) {
  using Share = RowShare<S, kWidth>;
  using Strip = typename Share::Strip;
  using Values = typename Share::Values;
  for_each_group(a.rows.length, a.lanes, [&](Index row, int lane, bool active) {
    const Offsets at = a.rows.at(active ? row : 0);
    auto largest = math::identity<float>(Fold::kMax);
    Share share(a, a.x.data + at[0], lane, active, convert<S>(largest));
    // fmaxf passes over a NaN, which then reaches every result through the total.
    share.for_each([&](const Values& values, Strip) {
      SD_UNROLL
      for (const float value : values) largest = fmaxf(largest, value);
    });
    largest = combine_warps(largest, a.lanes, [](float one, float two) { return fmaxf(one, two); });

    // Leaves what the last pass needs, and returns the sum of the exponentials.
    const auto exponentiate = [&](Values& values) {
      float sum = 0;
      SD_UNROLL
      for (float& value : values) {
        const float term = std::exp(value - largest);
        value = kLogarithm ? value - largest : term;
        sum += term;
      }
      return sum;
    };
    double total = 0;
    share.for_each([&](Values& values, Strip) { total += exponentiate(values); });
    total = combine_warps(total, a.lanes, [](double one, double two) { return one + two; });

    const auto factor = static_cast<float>(kLogarithm ? std::log(total) : 1 / total);
    const auto finish = [&](Values& values, Strip strip) {
      SD_UNROLL
      for (float& value : values) value = kLogarithm ? value - factor : value * factor;
      strip.template write<S>(a.z.data + at[1], values);
    };
    share.for_each_held(finish);
    share.for_each_other([&](Values& values, Strip strip) {
      exponentiate(values);
      finish(values, strip);
    });
  });
}

/// (x - mean) * scale with no conversion to float64, of which a GPU does few in a cycle. A fused
/// product is exact, so nothing is lost where it cancels with the mean's.
class Standardizer {
 public:
  SD_DEVICE Standardizer(double mean, double variance, double epsilon) {
    const double scale = variance <= 0 ? 0 : math::standard_scale(variance, epsilon);
    // A scale beyond float32's range is applied in two steps.
    const bool is_huge = scale > 0x1p100;
    first_scale_ = static_cast<float>(is_huge ? scale * 0x1p-64 : scale);
    second_scale_ = is_huge ? 0x1p64F : 1;
    const double shift = -mean * first_scale_;
    first_shift_ = static_cast<float>(shift);
    second_shift_ = static_cast<float>(shift - first_shift_) * second_scale_;
  }

  SD_DEVICE float operator()(float x) const {
    return std::fma(std::fma(x, first_scale_, first_shift_), second_scale_, second_shift_);
  }

 private:
  float first_scale_;
  float first_shift_;
  float second_scale_;
  float second_shift_;
};

struct Sums {
  double plain;
  double squares;
};

template <class S, int kWidth>
SD_KERNEL strip_standardize_kernel(const __grid_constant__ RowArguments a) {
  using Share = RowShare<S, kWidth>;
  using Strip = typename Share::Strip;
  using Values = typename Share::Values;
  const double share_of_one = 1 / static_cast<double>(a.length);
  for_each_group(a.rows.length, a.lanes, [&](Index row, int lane, bool active) {
    const Offsets at = a.rows.at(active ? row : 0);
    const std::byte* x = a.x.data + at[0];
    // Measured from the first element, so that a constant row has no deviation from rounding.
    const S first = active ? *reinterpret_cast<const S*>(x) : S{};
    const double origin = device_convert<float>(first);
    Share share(a, x, lane, active, first);
    Sums sums{};
    share.for_each([&](const Values& values, Strip) {
      SD_UNROLL
      for (const float value : values) {
        sums.plain += value - origin;
        sums.squares = std::fma(value - origin, value - origin, sums.squares);
      }
    });
    sums = combine_warps(sums, a.lanes, [](Sums one, Sums two) {
      return Sums{one.plain + two.plain, one.squares + two.squares};
    });
    const double shift = sums.plain * share_of_one;
    const Standardizer standardized(origin + shift, sums.squares * share_of_one - shift * shift,
                                    a.epsilon);
    share.for_each([&](Values& values, Strip strip) {
      const auto gains = strip.template fetch<S>(a.gain.data);
      // With no bias this reads the gains again, which costs less than a branch between the loads.
      const auto biases = strip.template fetch<S>(a.bias.repeats ? a.gain.data : a.bias.data);
      const Values gain = Strip::template decode<S>(gains);
      SD_UNROLL
      for (std::size_t i = 0; i < values.size(); ++i) values[i] = standardized(values[i]) * gain[i];
      if (!a.bias.repeats) {
        const Values bias = Strip::template decode<S>(biases);
        SD_UNROLL
        for (std::size_t i = 0; i < values.size(); ++i) values[i] += bias[i];
      }
      strip.template write<S>(a.z.data + at[1], values);
    });
  });
}

/// `kernel_for` takes an element and a width, as a std::integral_constant.
template <class KernelFor>
void launch_rows(const RowArguments& arguments, Packing packing, const KernelFor& kernel_for) {
  with_float_storage(arguments.x.type, [&]<class S>(S element) {
    launch(packing ? kernel_for(element, std::integral_constant<int, Packs<S>::kWidth>())
                   : kernel_for(element, std::integral_constant<int, 1>()),
           arguments.rows.length * arguments.lanes, arguments);
  });
}

}  // namespace

void launch_strip_softmax(const RowArguments& arguments, Packing packing) {
  launch_rows(arguments, packing, [&]<class S, class Width>(S, Width) {
    return arguments.logarithm ? strip_softmax_kernel<S, Width::value, true>
                               : strip_softmax_kernel<S, Width::value, false>;
  });
}

void launch_strip_standardize(const RowArguments& arguments, Packing packing) {
  launch_rows(arguments, packing, []<class S, class Width>(S, Width) {
    return &strip_standardize_kernel<S, Width::value>;
  });
}

}  // namespace sd::internal::cuda

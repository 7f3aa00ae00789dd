// Softmax and layer norm of any rows. A group of threads holds a row in its registers, so
// the row is read once and written once. What does not fit is read again for each pass.
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

/// One thread's share of a row.
template <class Access>
class Share {
 public:
  using Values = typename Access::Values;

  SD_DEVICE Share(const RowArguments& a, Index row, int lane, bool active)
      : a_(a), origin_(a.rows.at(active ? row : 0)), lane_(lane), units_(active ? a.units : 0) {
    SD_UNROLL
    for (int i = 0; i < kKept; ++i) {
      if (unit_at(i) < units_) kept_[i] = Access::fetch(x_, origin_[0] + unit_at(i) * a.x_step);
    }
  }

  SD_DEVICE typename Access::Value first_of_row() const {
    return load<typename Access::Value>(a_.x, origin_[0]);
  }

  /// Calls `visit(values, unit)`.
  template <class Visit>
  SD_DEVICE void for_each(const Visit& visit) const {
    SD_UNROLL
    for (int i = 0; i < kKept; ++i) {
      if (unit_at(i) < units_) visit(Access::decode(x_, kept_[i]), unit_at(i));
    }
    SD_KEEP_LOOP
    for (Index unit = unit_at(kKept); unit < units_; unit += a_.lanes)
      visit(Access::decode(x_, Access::fetch(x_, origin_[0] + unit * a_.x_step)), unit);
  }

  /// The sum of `term(value)` over the whole row.
  template <class Term>
  SD_DEVICE double sum(const Term& term) const {
    double total = 0;
    for_each([&](const Values& values, Index) {
      auto of_unit = term(values[0]);
      SD_UNROLL
      for (int i = 1; i < Access::kWidth; ++i) of_unit += term(values[i]);
      total += of_unit;
    });
    return combine_lanes(total, a_.lanes,
                         [](double first, double second) { return first + second; });
  }

  SD_DEVICE void write(Index unit, const Values& values) const {
    Access::write(a_.z, origin_[1] + unit * a_.z_step, values);
  }

 private:
  static constexpr int kKept = kept_units(Access::kWidth);

  SD_DEVICE Index unit_at(int i) const { return lane_ + i * a_.lanes; }

  const RowArguments& a_;
  /// Known not to repeat, which spares each unrolled read the code for that.
  Operand x_{a_.x.data, 0, a_.x.type, a_.x.size, false};
  Offsets origin_;
  int lane_;
  Index units_;
  typename Access::Raw kept_[kKept] = {};
};

template <class Access>
SD_KERNEL softmax_kernel(const __grid_constant__ RowArguments a) {
  using T = typename Access::Value;
  using Values = typename Access::Values;
  for_each_group(a.rows.length, a.lanes, [&](Index row, int lane, bool active) {
    const Share<Access> share(a, row, lane, active);
    T largest = math::identity<T>(Fold::kMax);
    share.for_each([&](const Values& values, Index) {
      SD_UNROLL
      for (const T value : values) largest = math::max(largest, value);
    });
    largest =
        combine_lanes(largest, a.lanes, [](T first, T second) { return math::max(first, second); });
    const double total = share.sum([&](T value) { return std::exp(value - largest); });
    const auto factor = static_cast<T>(a.logarithm ? std::log(total) : 1 / total);
    share.for_each([&](Values values, Index unit) {
      SD_UNROLL
      for (T& value : values)
        value = a.logarithm ? value - largest - factor : std::exp(value - largest) * factor;
      share.write(unit, values);
    });
  });
}

template <class Access>
SD_KERNEL standardize_kernel(const __grid_constant__ RowArguments a) {
  using T = typename Access::Value;
  using Values = typename Access::Values;
  for_each_group(a.rows.length, a.lanes, [&](Index row, int lane, bool active) {
    const Share<Access> share(a, row, lane, active);
    const auto count = static_cast<double>(a.length);
    // Measured from the first element, so that a constant row has no deviation from rounding.
    const double origin = active ? share.first_of_row() : 0;
    const double mean = origin + share.sum([&](T value) { return value - origin; }) / count;
    const double squares = share.sum([&](T value) { return math::square(value - mean); });
    const double scale = math::standard_scale(squares / count, a.epsilon);
    share.for_each([&](Values values, Index unit) {
      const Values gain = Access::decode(a.gain, Access::fetch(a.gain, unit * a.gain_step));
      const Values bias = Access::decode(a.bias, Access::fetch(a.bias, unit * a.bias_step));
      SD_UNROLL
      for (int i = 0; i < Access::kWidth; ++i)
        values[i] = math::standardized(values[i], mean, scale, gain[i], bias[i]);
      share.write(unit, values);
    });
  });
}

template <bool kSoftmax>
void launch_rows(const RowArguments& arguments, Packing packing) {
  with_access(compute_type(arguments.x.type), packing, [&]<class Access>(Access) {
    if constexpr (std::is_floating_point_v<typename Access::Value>) {
      launch(kSoftmax ? softmax_kernel<Access> : standardize_kernel<Access>,
             arguments.rows.length * arguments.lanes, arguments);
    }
  });
}

}  // namespace

void launch_softmax(const RowArguments& arguments, Packing packing) {
  launch_rows<true>(arguments, packing);
}

void launch_standardize(const RowArguments& arguments, Packing packing) {
  launch_rows<false>(arguments, packing);
}

}  // namespace sd::internal::cuda

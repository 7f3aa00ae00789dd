// What goes before and after a radix sort.
#include "cuda/kernels/elements.cuh"

namespace sd::internal::cuda {
namespace {

template <class T>
constexpr BitsOf<T> kSignBit = BitsOf<T>{1} << (8 * sizeof(T) - 1);

/// Negative floating values run backwards as integers. NaN goes above all else.
template <class T>
SD_DEVICE BitsOf<T> key_of(T value, bool merges_equals) {
  const auto bits = std::bit_cast<BitsOf<T>>(value);
  if (std::is_integral_v<T>) return bits ^ kSignBit<T>;
  if (math::is_nan(value)) return merges_equals ? ~BitsOf<T>{0} : bits | kSignBit<T>;
  if (merges_equals && value == 0) return kSignBit<T>;
  return (bits & kSignBit<T>) != 0 ? ~bits : bits | kSignBit<T>;
}

template <class T>
SD_DEVICE T value_of(BitsOf<T> key) {
  const bool only_sign = std::is_integral_v<T> || (key & kSignBit<T>) != 0;
  return std::bit_cast<T>(only_sign ? key ^ kSignBit<T> : ~key);
}

template <class T>
SD_KERNEL make_keys_kernel(const __grid_constant__ KeyArguments a) {
  for (Index i = thread_number(); i < a.walk.length; i += thread_count()) {
    const BitsOf<T> rising = key_of(load<T>(a.array, a.walk.at(i)[0]), a.merges_equals);
    const BitsOf<T> key = a.descending ? ~rising : rising;
    if (a.tags == nullptr) {
      reinterpret_cast<BitsOf<T>*>(a.keys)[i] = key;
      continue;
    }
    reinterpret_cast<std::uint64_t*>(a.keys)[i] = key;
    const Index row = a.row_length.quotient(i);
    a.tags[i] = row << a.position_bits | (i - row * a.row_length.value());
  }
}

template <class T>
SD_KERNEL restore_values_kernel(const __grid_constant__ KeyArguments a) {
  for (Index i = thread_number(); i < a.walk.length; i += thread_count()) {
    const auto key =
        a.tags == nullptr
            ? reinterpret_cast<const BitsOf<T>*>(a.keys)[i]
            : static_cast<BitsOf<T>>(reinterpret_cast<const std::uint64_t*>(a.keys)[i]);
    store(a.array, a.walk.at(i)[0], value_of<T>(a.descending ? ~key : key));
  }
}

SD_KERNEL pick_kernel(const __grid_constant__ PickArguments a) {
  for (Index i = thread_number(); i < a.walk.length; i += thread_count()) {
    const Offsets at = a.walk.at(i);
    const auto position =
        static_cast<Index>(a.tags[i] & ((std::uint64_t{1} << a.position_bits) - 1));
    store_bits(a.values, at[0], load_bits(a.x, at[2] + position * a.x_step));
    store_bits(a.positions, at[1], position);
  }
}

}  // namespace

void launch_make_keys(const KeyArguments& arguments) {
  with_compute_type(compute_type(arguments.array.type), [&]<class T>(T) {
    launch(make_keys_kernel<T>, arguments.walk.length, arguments);
  });
}

void launch_restore_values(const KeyArguments& arguments) {
  with_compute_type(compute_type(arguments.array.type), [&]<class T>(T) {
    launch(restore_values_kernel<T>, arguments.walk.length, arguments);
  });
}

void launch_pick(const PickArguments& arguments) {
  launch(pick_kernel, arguments.walk.length, arguments);
}

}  // namespace sd::internal::cuda

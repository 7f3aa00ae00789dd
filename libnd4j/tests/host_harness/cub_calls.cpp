// What CUB's sort and scan promise, from the standard library. CUB itself cannot run here.
#include "cuda/cub_calls.h"

#include <algorithm>

#include "common/math/fold_ops.h"
#include "cuda/status.h"
#include "host_harness/device.h"

namespace sd::internal::cuda {
namespace {

template <class T>
std::span<T> elements_of(const View& view) {
  harness::require(is_dense(view) && sizeof(T) == size_of(view.type) &&
                       harness::device_holding(view.data) == harness::current_device(),
                   "CUB was given what is not a dense array of its type on the device");
  return {reinterpret_cast<T*>(view.data), static_cast<std::size_t>(view.length())};
}

void run(const std::function<void()>& algorithm) {
  const auto body = [&] {
    algorithm();
    return cudaSuccess;
  };
  check(harness::on_device("CUB", body), "run CUB");
}

template <class T>
void scan(const View& x, const View& z) {
  const std::span<T> terms = elements_of<T>(x);
  const std::span<T> sums = elements_of<T>(z);
  harness::require(x.data == z.data || !may_overlap(x, z), "a scan's arrays overlap");
  Total<T> total = 0;
  for (Index i = 0; i < x.length(); ++i) {
    total = i % x.shape.back() == 0 ? terms[i] : math::add<Total<T>>(total, terms[i]);
    sums[i] = static_cast<T>(total);
  }
}

}  // namespace

void sort_keys(Array& keys) {
  run([&] { std::ranges::sort(elements_of<std::uint32_t>(keys)); });
}

void sort_pairs(Array& keys, Array& values, int first_bit, int end_bit) {
  harness::require(first_bit >= 0 && first_bit < end_bit && end_bit <= 64, "a sort has no bits");
  run([&] {
    const auto key_words = elements_of<std::uint64_t>(keys);
    const auto value_words = elements_of<std::uint64_t>(values);
    using Pair = std::pair<std::uint64_t, std::uint64_t>;
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < key_words.size(); ++i)
      pairs.emplace_back(key_words[i], value_words[i]);
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - end_bit) >> first_bit << first_bit;
    std::stable_sort(pairs.begin(), pairs.end(), [mask](const Pair& a, const Pair& b) {
      return (a.first & mask) < (b.first & mask);
    });
    for (std::size_t i = 0; i < pairs.size(); ++i)
      std::tie(key_words[i], value_words[i]) = pairs[i];
  });
}

void scan_rows(const View& x, const View& z) {
  run([&] {
    if (x.type == FLOAT32) return scan<float>(x, z);
    if (x.type == DOUBLE) return scan<double>(x, z);
    scan<std::int64_t>(x, z);
  });
}

}  // namespace sd::internal::cuda

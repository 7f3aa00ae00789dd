// Ops that need a whole run along the last axis at once.
#include <hwy/contrib/sort/vqsort.h>

#include <array>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "common/array/loop_nest.h"
#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/row_buffer.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

/// `cost` is per element, in float32 additions.
void for_each_row(const View& x, const View& z, Index cost,
                  const std::function<void(const void*, void*, Index)>& body) {
  const LoopNest rows({&x, &z}, 0, x.rank() - 1, LoopNest::Order::kMemory);
  parallel_for(rows.length(), x.length() * cost, [&](Index first, Index last) {
    const RowBuffer from(x, compute_type(x.type));
    const RowBuffer to(z, compute_type(x.type));
    for (Index row = first; row < last; ++row) {
      const Offsets offsets = rows.offsets(row);
      body(from.load(offsets[0]), to.target(offsets[1]), from.length());
      to.store(offsets[1]);
    }
  });
}

/// Converts a piece at a time, since a row may be most of the memory.
template <class T>
void running_sum_row(Plane x, Plane z, DataType type, Index count, bool exclusive) {
  const DataType compute = compute_type(type);
  T piece[kTileArea];
  const Plane buffer{reinterpret_cast<std::byte*>(piece), sizeof(T), 0};
  const auto is_direct = [&](const Plane& row) { return type == compute && row.step == sizeof(T); };
  Total<T> total = 0;
  for (Index first = 0; first < count; first += kTileArea) {
    const Index length = std::min(kTileArea, count - first);
    if (!is_direct(x)) copy_kernel(type, compute)(x.at(0, first), buffer, length, 1);
    const T* terms = is_direct(x) ? reinterpret_cast<const T*>(x.data) + first : piece;
    T* sums = is_direct(z) ? reinterpret_cast<T*>(z.data) + first : piece;
    for (Index i = 0; i < length; ++i) {
      const Total<T> before = total;
      total = math::add<Total<T>>(total, terms[i]);
      sums[i] = static_cast<T>(exclusive ? before : total);
    }
    if (!is_direct(z)) copy_kernel(compute, type)(buffer, z.at(0, first), length, 1);
  }
}

/// Moves the keys that belong before a sample's median to the front, and returns their number.
template <class Key>
std::size_t split_keys(std::span<Key> keys, bool descending) {
  std::array<Key, 511> sample{};
  if (keys.size() < sample.size()) return 0;
  for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = keys[keys.size() / sample.size() * i];
  std::ranges::nth_element(sample, sample.begin() + sample.size() / 2);
  // Complementing both sides reverses a comparison.
  const Key flip = descending ? -1 : 0;
  const Key pivot = sample[sample.size() / 2] ^ flip;
  std::size_t front = 0;
  // Swapping every time is faster than std::partition's unpredictable branch.
  for (Key& place : keys) {
    const Key key = std::exchange(place, keys[front]);
    keys[front] = key;
    front += (key ^ flip) < pivot ? 1 : 0;
  }
  return front;
}

template <class Key>
void sort_serially(std::span<Key> keys, bool descending) {
  thread_local const hwy::Sorter sorter;
  if (descending) return sorter(keys.data(), keys.size(), hwy::SortDescending());
  sorter(keys.data(), keys.size(), hwy::SortAscending());
}

template <class Key>
void sort_keys(Key* keys, Index count, bool descending, int threads) {
  if (threads == 1) return sort_serially(std::span(keys, count), descending);
  std::vector<std::span<Key>> parts{std::span(keys, count)};
  while (std::ssize(parts) * 2 <= threads) {
    std::vector<std::span<Key>> halves(parts.size() * 2);
    parallel_for(std::ssize(parts), count, [&](Index first, Index last) {
      for (Index i = first; i < last; ++i) {
        const std::size_t front = split_keys(parts[i], descending);
        halves[2 * i] = parts[i].first(front);
        halves[2 * i + 1] = parts[i].subspan(front);
      }
    });
    parts = std::move(halves);
  }
  parallel_for(std::ssize(parts), count, [&](Index first, Index last) {
    for (Index i = first; i < last; ++i) sort_serially(parts[i], descending);
  });
}

template <class T>
void top_k_row(const T* x, std::vector<std::int64_t>& order, Index k, bool by_value) {
  const auto comes_first = [x](std::int64_t a, std::int64_t b) {
    return a < b ? !math::displaces(Fold::kMax, x[b], x[a])
                 : math::displaces(Fold::kMax, x[a], x[b]);
  };
  std::iota(order.begin(), order.end(), 0);
  std::partial_sort(order.begin(), order.begin() + k, order.end(), comes_first);
  if (!by_value) std::sort(order.begin(), order.begin() + k);
}

}  // namespace

void softmax(const View& x, const View& z, bool logarithm) {
  for_each_row(x, z, 8, softmax_kernel(compute_type(x.type), logarithm));
}

void standardize(const View& x, const View& gain, const View& bias, const View& z, double epsilon) {
  const RowBuffer gains(gain, compute_type(x.type));
  const RowBuffer biases(bias, compute_type(x.type));
  const void* gain_row = gains.load(0);
  const void* bias_row = biases.load(0);
  const StandardizeKernel kernel = standardize_kernel(compute_type(x.type));
  for_each_row(x, z, 8, [&](const void* from, void* to, Index count) {
    kernel(from, gain_row, bias_row, to, count, epsilon);
  });
}

void running_sum(const View& x, const View& z, bool exclusive) {
  const LoopNest rows({&x, &z}, 0, x.rank() - 1, LoopNest::Order::kMemory);
  const auto row_at = [](const View& view, Index offset) {
    return Plane{view.data + offset, view.strides.back() * size_of(view.type), 0};
  };
  parallel_for(rows.length(), x.length() * 8, [&](Index first, Index last) {
    with_compute_type(compute_type(x.type), [&]<class T>(T) {
      for (Index row = first; row < last; ++row) {
        const Offsets offsets = rows.offsets(row);
        running_sum_row<T>(row_at(x, offsets[0]), row_at(z, offsets[1]), x.type, x.shape.back(),
                           exclusive);
      }
    });
  });
}

void sort(const View& x, const View& z, bool descending) {
  const DataType compute = compute_type(x.type);
  // Several rows share out the threads between them.
  const int threads = x.length() == x.shape.back() ? threads_for(x.length(), x.length()) : 1;
  for_each_row(x, z, 8, [&](const void* from, void* to, Index count) {
    // Highway's own floating sort has no order for NaN.
    if (is_floating(compute)) {
      sort_key_kernel(compute, true)(from, to, count);
    } else if (from != to) {
      std::memcpy(to, from, count * size_of(compute));
    }
    if (size_of(compute) == sizeof(std::int32_t)) {
      sort_keys(static_cast<std::int32_t*>(to), count, descending, threads);
    } else {
      sort_keys(static_cast<std::int64_t*>(to), count, descending, threads);
    }
    if (is_floating(compute)) sort_key_kernel(compute, false)(to, to, count);
  });
}

void top_k(const View& x, const View& values, const View& positions, bool by_value) {
  const DataType compute = compute_type(x.type);
  const LoopNest rows({&x, &values, &positions}, 0, x.rank() - 1, LoopNest::Order::kMemory);
  parallel_for(rows.length(), x.length() * 8, [&](Index first, Index last) {
    const RowBuffer from(x, compute);
    const RowBuffer to_values(values, compute);
    const RowBuffer to_positions(positions, INT64);
    const Index k = to_values.length();
    std::vector<std::int64_t> order(from.length());
    for (Index row = first; row < last; ++row) {
      const Offsets offsets = rows.offsets(row);
      with_compute_type(compute, [&]<class T>(T) {
        const auto* elements = static_cast<const T*>(from.load(offsets[0]));
        top_k_row(elements, order, k, by_value);
        auto* chosen = static_cast<T*>(to_values.target(offsets[1]));
        for (Index i = 0; i < k; ++i) chosen[i] = elements[order[i]];
      });
      std::copy_n(order.begin(), k, static_cast<std::int64_t*>(to_positions.target(offsets[2])));
      to_values.store(offsets[1]);
      to_positions.store(offsets[2]);
    }
  });
}

}  // namespace sd::internal::backend

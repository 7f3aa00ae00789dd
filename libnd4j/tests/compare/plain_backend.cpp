// A back end of the plainest loops, one element at a time. It is the reference on a machine that
// lacks the CPU library's packages.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "common/backend.h"

namespace sd::internal::backend {
namespace {

/// Positions count in C order.
std::byte* address_of(const View& view, Index position) {
  Index offset = 0;
  for (int axis = view.rank() - 1; axis >= 0; position /= view.shape[axis--])
    offset += position % view.shape[axis] * view.strides[axis];
  return view.data + offset * size_of(view.type);
}

template <class T>
T get(const View& view, Index position) {
  const std::byte* address = address_of(view, position);
  return with_element_type(
      view.type, [&]<class S>(S) { return convert<T>(*reinterpret_cast<const S*>(address)); });
}

template <class T>
void put(const View& view, Index position, T value) {
  std::byte* address = address_of(view, position);
  with_element_type(view.type,
                    [&]<class S>(S) { *reinterpret_cast<S*>(address) = convert<S>(value); });
}

void copy_element(const View& from, Index source, const View& to, Index target) {
  if (is_floating(from.type)) return put(to, target, get<double>(from, source));
  put(to, target, get<std::int64_t>(from, source));
}

template <class T, int... kOps>
T apply(ElementOp op, T x, T y, double tolerance, std::integer_sequence<int, kOps...>) {
  T result{};
  const auto attempt = [&]<ElementOp kOp>() {
    if constexpr (std::floating_point<T> || !needs_floating(kOp)) {
      if (op == kOp) result = convert<T>(math::apply<kOp>(x, y, tolerance));
    }
  };
  (attempt.template operator()<static_cast<ElementOp>(kOps)>(), ...);
  return result;
}

template <class T, int... kFolds>
T term(Fold fold, T x, T y, double tolerance, std::integer_sequence<int, kFolds...>) {
  T result{};
  ((result = static_cast<int>(fold) == kFolds
                 ? math::term<static_cast<Fold>(kFolds)>(x, y, tolerance)
                 : result),
   ...);
  return result;
}

template <class T>
T term_at(Fold fold, const View& x, const View& y, Index position, double tolerance) {
  return term(fold, get<T>(x, position), get<T>(y, position), tolerance,
              std::make_integer_sequence<int, kFoldCount>());
}

/// Calls `body(row, number)` with each run along the last axis, as `T`.
template <class T, class Body>
void for_each_row(const View& x, const Body& body) {
  std::vector<T> row(x.shape.back());
  for (Index number = 0; number < x.length() / x.shape.back(); ++number) {
    for (Index i = 0; i < std::ssize(row); ++i) row[i] = get<T>(x, number * std::ssize(row) + i);
    body(row, number);
  }
}

/// Lets `change` rework each row of `x` on its way to `z`.
template <class T, class Change>
void change_rows(const View& x, const View& z, const Change& change) {
  for_each_row<T>(x, [&](std::vector<T>& row, Index number) {
    change(row);
    for (Index i = 0; i < std::ssize(row); ++i) put(z, number * std::ssize(row) + i, row[i]);
  });
}

template <class Body>
void with_wide_type(DataType type, const Body& body) {
  if (is_floating(type)) return body(double{});
  body(std::int64_t{});
}

template <class T>
bool is_larger(T a, T b) {
  return math::displaces(Fold::kMax, a, b);
}

}  // namespace

void copy(const View& from, const View& to) {
  for (Index i = 0; i < to.length(); ++i) copy_element(from, i, to, i);
}

void map(ElementOp op, DataType compute, const View& x, const View& y, const View& z,
         double tolerance) {
  with_compute_type(compute, [&]<class T>(T) {
    for (Index i = 0; i < z.length(); ++i) {
      put(z, i,
          apply(op, get<T>(x, i), get<T>(y, i), tolerance,
                std::make_integer_sequence<int, kElementOpCount>()));
    }
  });
}

void reduce(const Reduction& reduction, const View& x, const View& y, const View& z) {
  const Index count = x.length() / z.length();
  with_compute_type(reduction.compute, [&]<class T>(T) {
    for (Index result = 0; result < z.length(); ++result) {
      auto total = math::identity<Total<T>>(reduction.fold);
      for (Index i = result * count; i < (result + 1) * count; ++i) {
        total = math::combine<Total<T>>(reduction.fold, total,
                                        term_at<T>(reduction.fold, x, y, i, reduction.tolerance));
      }
      put(z, result, math::finished(total, reduction.divisor, reduction.square_root));
    }
  });
}

void index_reduce(Fold fold, const View& x, const View& z) {
  const Index count = x.length() / z.length();
  with_compute_type(compute_type(x.type), [&]<class T>(T) {
    for (Index result = 0; result < z.length(); ++result) {
      const auto at = [&](Index i) { return term_at<T>(fold, x, x, result * count + i, 0); };
      std::int64_t best = 0;
      for (Index i = 1; i < count; ++i) best = math::displaces(fold, at(i), at(best)) ? i : best;
      put(z, result, best);
    }
  });
}

void softmax(const View& x, const View& z, bool logarithm) {
  change_rows<double>(x, z, [&](std::vector<double>& row) {
    double largest = row[0];
    double total = 0;
    for (const double value : row) largest = math::max(largest, value);
    for (const double value : row) total += std::exp(value - largest);
    for (double& value : row)
      value = logarithm ? value - largest - std::log(total) : std::exp(value - largest) / total;
  });
}

void standardize(const View& x, const View& gain, const View& bias, const View& z, double epsilon) {
  change_rows<double>(x, z, [&](std::vector<double>& row) {
    const auto count = static_cast<double>(row.size());
    double mean = 0;
    double variance = 0;
    for (const double value : row) mean += value - row[0];
    mean = row[0] + mean / count;
    for (const double value : row) variance += math::square(value - mean) / count;
    for (Index i = 0; i < std::ssize(row); ++i) {
      row[i] = math::standardized(row[i], mean, math::standard_scale(variance, epsilon),
                                  get<double>(gain, i), get<double>(bias, i));
    }
  });
}

void running_sum(const View& x, const View& z, bool exclusive) {
  with_wide_type(x.type, [&]<class T>(T) {
    change_rows<T>(x, z, [&](std::vector<T>& row) {
      T total = 0;
      for (T& value : row) {
        const T before = std::exchange(total, math::add(total, value));
        value = exclusive ? before : total;
      }
    });
  });
}

void sort(const View& x, const View& z, bool descending) {
  with_wide_type(x.type, [&]<class T>(T) {
    change_rows<T>(x, z, [&](std::vector<T>& row) {
      std::sort(row.rbegin(), row.rend(), is_larger<T>);
      if (descending) std::reverse(row.begin(), row.end());
    });
  });
}

void top_k(const View& x, const View& values, const View& positions, bool by_value) {
  const Index k = values.shape.back();
  with_wide_type(x.type, [&]<class T>(T) {
    for_each_row<T>(x, [&](const std::vector<T>& row, Index number) {
      std::vector<std::int64_t> order(row.size());
      std::iota(order.begin(), order.end(), 0);
      std::stable_sort(order.begin(), order.end(),
                       [&](Index a, Index b) { return is_larger(row[a], row[b]); });
      if (!by_value) std::sort(order.begin(), order.begin() + k);
      for (Index i = 0; i < k; ++i) {
        put(values, number * k + i, row[order[i]]);
        put(positions, number * k + i, order[i]);
      }
    });
  });
}

void gather(const View& x, const View& indices, const View& z) {
  const Index slice = z.length() / indices.length();
  for (Index i = 0; i < z.length(); ++i)
    copy_element(x, get<std::int64_t>(indices, i / slice) * slice + i % slice, z, i);
}

void scatter_value(const View& indices, double value, const View& z) {
  for (Index row = 0; row < indices.length(); ++row) {
    const auto index = get<std::int64_t>(indices, row);
    if (index >= 0 && index < z.shape.back()) put(z, row * z.shape.back() + index, value);
  }
}

void random(const RandomDraw& draw, const View& x, const View& y, const View& z) {
  for (Index i = 0; i < z.length(); ++i)
    put(z, i, math::random_value(draw, i, get<double>(x, i), get<double>(y, i)));
}

Convolution direct_convolution(DataType, Index, Index) { return nullptr; }

DepthwiseConvolution direct_depthwise_convolution(DataType) { return nullptr; }

DataType gemm_type(DataType type) { return type; }

void gemm(const View& a, const View& b, const View& c, double alpha, double beta) {
  const Index rows = c.shape[c.rank() - 2];
  const Index columns = c.shape.back();
  const Index inner = a.shape.back();
  for (Index i = 0; i < c.length(); ++i) {
    const Index first_of_b = i / columns / rows * inner * columns + i % columns;
    double sum = 0;
    for (Index j = 0; j < inner; ++j)
      sum += get<double>(a, i / columns * inner + j) * get<double>(b, first_of_b + j * columns);
    put(c, i, alpha * sum + (beta == 0 ? 0 : beta * get<double>(c, i)));
  }
}

}  // namespace sd::internal::backend

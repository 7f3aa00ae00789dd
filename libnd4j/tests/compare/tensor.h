#pragma once

#include <memory>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "common/array/data_type.h"

namespace sd::compare {

using internal::Index;
using Longs = std::vector<Index>;
using Memory = std::vector<std::byte>;

inline constexpr std::array kFloatingTypes{FLOAT32, DOUBLE, HALF, BFLOAT16};

Index length_of(const Longs& shape);

/// An array as a case describes it. Each library gets a copy of the memory.
struct Tensor {
  DataType type;
  Longs shape;
  Longs strides;
  /// In elements.
  Index origin;
  /// With gaps and margins, which an op must leave alone.
  std::shared_ptr<Memory> memory;

  std::string describe() const;
};

/// A vector of these values.
Tensor listing(DataType type, const std::vector<double>& values);
Tensor listing(const Longs& values);

/// Seeded shapes, layouts and values.
class Chooser {
 public:
  enum class Values {
    kAny,      ///< At times NaN, infinities, and the ends of an integer's range.
    kFinite,   ///< Small, of either sign.
    kNonZero,  ///< As kFinite.
    kUnits,    ///< 1 and -1.
    kIndices,  ///< 0 and 1.
  };

  /// About how many elements the largest arrays have.
  void set_largest(Index largest) { largest_ = largest; }

  Index between(Index low, Index high);
  bool flip(Index one_in = 2) { return between(1, one_in) == 1; }
  template <class List>
  auto among(const List& list) {
    return list[between(0, std::ssize(list) - 1)];
  }

  /// Also decides whether the arrays that follow are dense, which kernels read as packs.
  Longs shape(int least_rank = 0);
  void keep_dense() { dense_ = true; }
  /// At least one, unless the rank is 0.
  Longs axes(const Longs& shape);
  Tensor tensor(const Longs& shape, DataType type, Values values = Values::kAny);
  /// At times a broadcast view.
  Tensor operand(const Longs& shape, DataType type, Values values = Values::kAny);
  /// For a floating sum, in which the ends of an integer's range would cancel and leave noise.
  Tensor terms(const Longs& shape, DataType type) {
    return operand(shape, type, internal::is_integer(type) ? Values::kFinite : Values::kAny);
  }

 private:
  void fill(const Tensor& tensor, Values values);

  std::mt19937_64 engine_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  Index largest_ = 0;
  bool dense_ = true;
};

Longs select(const Longs& shape, const Longs& axes);
Longs without(const Longs& shape, const Longs& axes);

}  // namespace sd::compare

#pragma once

#include <functional>
#include <map>

#include "compare/library.h"
#include "compare/tensor.h"

namespace sd::compare {

/// A Tensor inside one library.
struct Bound {
  OpaqueDataBuffer* buffer;
  Nd4jLong* info;
};

/// The three parameters that stand for an array.
#define ND4J_ARRAY(bound) (bound).buffer, (bound).info, nullptr

/// One library's side of a call.
struct Run {
  const Library& library;
  Nd4jPointer* extra_pointers;
  std::vector<Bound> arrays;

  const Bound& operator[](std::size_t position) const { return arrays[position]; }

  /// An array's host address and, if `on_device`, its device address, for a call to use and write.
  std::pair<void*, void*> addresses(std::size_t position, bool on_device) const;
};

/// How far floating results may differ: by `ulps` of the arithmetic's precision, relative to the
/// value plus `magnitude`, and by one rounding to the result's type. With no ulps, not at all.
struct Tolerance {
  double ulps = 0;
  double magnitude = 0;
  /// How many terms a float64 total may have added, in any order.
  Index terms = 0;
};

/// Makes the same calls in two libraries, and compares the statuses and all the memory.
class Comparison {
 public:
  Comparison(const Library& subject, const Library& reference);

  const Library& reference() const { return reference_; }

  void check(const std::string& op, const std::vector<Tensor>& tensors, Tolerance tolerance,
             const std::function<void(const Run&)>& call);

  void fail(const std::string& op, const std::string& difference);

  /// Prints the totals, and says whether all was well.
  bool conclude();

 private:
  const Library& subject_;
  const Library& reference_;
  /// Every third call is made in a stream of the caller's.
  std::unique_ptr<void, decltype(&destroyStream)> stream_;
  std::map<std::string, int> successes_;
  int calls_ = 0;
  int failures_ = 0;
};

void compare_families(Comparison& comparison, Chooser& choose);
void compare_custom_ops(Comparison& comparison, Chooser& choose);

/// The layouts of real models. With `full_size`, so large that cuBLAS takes its tensor cores and an
/// H100's grids stride.
void compare_model_shapes(Comparison& comparison, Chooser& choose, bool full_size);

/// Runs ops on one long array of each kind, with no reference, since the answers are known.
void check_long_arrays(Comparison& comparison, const Library& library, Index length);

Longs shape_info_of(const Library& library, const Tensor& tensor);

}  // namespace sd::compare

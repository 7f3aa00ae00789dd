#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "common/array/array.h"

namespace sd::ops {
class DeclarableCustomOp;
}

namespace sd::internal {

/// An array that handles and a graph's values have in common.
using SharedArray = std::shared_ptr<const Array>;

/// Whether nothing else can see the elements, and they are dense in C order.
inline bool is_sole_owner(const SharedArray& array) {
  return array.use_count() == 1 && array->storage.use_count() == 1 && is_dense(*array);
}

/// `array`, or a copy if something else could see what is written to it.
inline SharedArray unshared(const SharedArray& array) {
  return is_sole_owner(array) ? array : std::make_shared<const Array>(copy_of(*array, array->type));
}

/// A custom op's integer, floating-point, boolean and type arguments. Trailing ones may be absent.
struct Arguments {
  std::vector<Index> integers;
  std::vector<double> reals;
  std::vector<bool> flags;
  std::vector<int> types;

  Index integer(std::size_t position, const char* what) const;
  Index integer_or(std::size_t position, Index absent) const {
    return position < integers.size() ? integers[position] : absent;
  }
  double real_or(std::size_t position, double absent) const {
    return position < reals.size() ? reals[position] : absent;
  }
  bool flag_or(std::size_t position, bool absent) const {
    return position < flags.size() ? flags[position] : absent;
  }
};

struct OpCall {
  /// During shape inference an input may have no data.
  std::span<View> inputs;
  const Arguments& arguments;

  /// The one value of input `input` if there is one, or else integer argument `integer`.
  Index value(std::size_t input, std::size_t integer, const char* what) const;

  /// A list, such as axes, from input `input` if there is one, or else from the integer arguments
  /// that start at `first_integer`.
  std::vector<Index> list(std::size_t input, const char* what, std::size_t first_integer = 0) const;
};

struct OutputSpec {
  enum class Accepts { kThisType, kAnyIndexType, kAnyType };

  DataType type;
  Dims shape;
  /// What a caller that brings its own output may use in place of `type`.
  Accepts accepts = Accepts::kThisType;
};

using OutputSpecs = std::vector<OutputSpec>;
using Outputs = std::span<const View>;

struct CustomOp {
  static constexpr int kVaries = -1;
  /// The most inputs or outputs that one call may have.
  static constexpr int kMaxArrays = 1 << 16;

  std::string_view name;
  int min_inputs = 1;
  int max_inputs = min_inputs;
  int outputs = 1;
  int required_integers = 0;
  /// Whether `run` is right when an output is exactly one of the inputs.
  bool in_place = false;
  /// Whether an output's earlier values can count, so that a new one has to start as zeros.
  bool reads_outputs = false;
  /// Validates the call and says what it yields.
  std::function<OutputSpecs(const OpCall&)> infer = nullptr;
  /// Gets outputs as `infer` described them, which overlap no input unless `in_place` allows it.
  std::function<void(const OpCall&, Outputs)> run = nullptr;
  /// The result as a view of the first input, if strides can express it. A graph then copies
  /// nothing.
  std::optional<View> (*as_view)(const OpCall&) = nullptr;
  /// For an op whose `outputs` vary, since a graph is planned before it has arrays.
  Index (*count_outputs)(Index inputs, const Arguments&) = nullptr;
  /// The caller's own op that this describes, if it is one.
  const ops::DeclarableCustomOp* declared = nullptr;
};

void require_input_count(Index count, int least, int most);

/// Memory for a result that the caller did not bring.
Array new_output(const CustomOp& op, const OutputSpec& spec);

OutputSpecs infer_outputs(const CustomOp& op, const OpCall& call);

/// Checks `outputs` against what the op yields, and runs it. With `in_place` and no outputs, the
/// first input takes the result. The views, the call's too, are of no use afterwards.
void execute(const CustomOp& op, const OpCall& call, std::span<View> outputs,
             bool in_place = false);

}  // namespace sd::internal

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/array/array.h"

namespace sd::internal {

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
  OutputSpecs (*infer)(const OpCall&) = nullptr;
  /// Gets outputs as `infer` described them, which overlap no input unless `in_place` allows it.
  void (*run)(const OpCall&, Outputs) = nullptr;
};

OutputSpecs infer_outputs(const CustomOp& op, const OpCall& call);

/// Checks `outputs` against what the op yields, and runs it. With `in_place` and no outputs, the
/// first input takes the result. The views, the call's too, are of no use afterwards.
void execute(const CustomOp& op, const OpCall& call, std::span<View> outputs,
             bool in_place = false);

}  // namespace sd::internal

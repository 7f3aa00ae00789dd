#include <cmath>

#include "common/ops/elementwise.h"
#include "common/ops/random.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// `count` values, from `start` on and `step` apart.
template <class T>
struct Progression {
  T start;
  T step;
  Index count;
};

/// The start, the limit and the step, from one to three values as Python's range takes them.
template <class T>
std::array<T, 3> completed(const std::vector<T>& given) {
  if (given.empty() || given.size() > 3)
    fail(ND4J_STATUS_BAD_ARGUMENTS, "it needs 1 to 3 values, not ", given.size());
  if (given.size() == 1) return {0, given[0], 1};
  const T step = given.size() == 3 ? given[2] : 1;
  if (step == 0) fail(ND4J_STATUS_BAD_ARGUMENTS, "the step is 0");
  return {given[0], given[1], step};
}

Progression<Index> whole_range(const OpCall& call) {
  std::vector<Index> given = call.inputs.empty() ? call.arguments.integers : std::vector<Index>();
  for (std::size_t i = 0; i < call.inputs.size(); ++i) given.push_back(call.value(i, 0, "a bound"));
  const auto [start, limit, step] = completed(given);
  if (step > 0 ? limit <= start : limit >= start) return {start, step, 0};
  const Index distance =
      checked_add(std::max(start, limit), checked_multiply(std::min(start, limit), -1));
  return {start, step, std::abs((distance - 1) / step) + 1};
}

Progression<double> real_range(const OpCall& call) {
  std::vector<double> given = call.inputs.empty() ? call.arguments.reals : std::vector<double>();
  for (const View& input : call.inputs) given.push_back(read_scalar(input, "a bound"));
  const auto [start, limit, step] = completed(given);
  const double count = std::ceil((limit - start) / step);
  if (std::isnan(count)) fail(ND4J_STATUS_BAD_ARGUMENTS, "the number of values is NaN");
  return {start, step, std::max<Index>(convert<std::int64_t>(count), 0)};
}

DataType range_type(const OpCall& call) {
  if (call.inputs.empty()) return call.arguments.integers.empty() ? FLOAT32 : INT64;
  DataType type = call.inputs[0].type;
  for (const View& input : call.inputs) type = promote(type, input.type);
  return type;
}

OutputSpecs infer_range(const OpCall& call) {
  const DataType type = range_type(call);
  return {{type, {is_floating(type) ? real_range(call).count : whole_range(call).count}}};
}

template <class Element, class T>
void write_range(const Progression<T>& range, DataType type, const View& z) {
  std::vector<Element> values(range.count);
  for (Index i = 0; i < range.count; ++i) values[i] = range.start + static_cast<T>(i) * range.step;
  assign(dense_view(values.data(), type, z.shape), z);
}

void run_range(const OpCall& call, Outputs outputs) {
  if (is_floating(outputs[0].type))
    return write_range<double>(real_range(call), DOUBLE, outputs[0]);
  write_range<std::int64_t>(whole_range(call), INT64, outputs[0]);
}

OutputSpecs infer_linspace(const OpCall& call) {
  return {{floating_type(call.inputs[0].type), {call.value(2, 0, "the count")}}};
}

void run_linspace(const OpCall& call, Outputs outputs) {
  draw_random(RandomOp::kLinspace, {},
              {read_scalar(call.inputs[0], "the start"), read_scalar(call.inputs[1], "the end"), 0},
              nullptr, nullptr, outputs[0]);
}

OutputSpecs infer_shape(const OpCall& call) {
  return {{INT64, {call.inputs[0].rank()}, OutputSpec::Accepts::kAnyIndexType}};
}

void run_shape(const OpCall& call, Outputs outputs) {
  std::vector<std::int64_t> extents(call.inputs[0].shape.begin(), call.inputs[0].shape.end());
  assign(dense_view(extents.data(), INT64, outputs[0].shape), outputs[0]);
}

const Registration kRange(
    {.name = "range", .min_inputs = 0, .max_inputs = 3, .infer = infer_range, .run = run_range});
const Registration kLinspace(
    {.name = "lin_space", .min_inputs = 3, .infer = infer_linspace, .run = run_linspace});
const Registration kShapeOf({.name = "shape_of", .infer = infer_shape, .run = run_shape});

}  // namespace
}  // namespace sd::internal

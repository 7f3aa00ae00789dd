#include "common/ops/custom_op.h"

#include "common/ops/failure_context.h"

namespace sd::internal {
namespace {

OutputSpecs checked_specs(const CustomOp& op, const OpCall& call) {
  require_input_count(std::ssize(call.inputs), op.min_inputs, op.max_inputs);
  OutputSpecs specs = op.infer(call);
  for (const OutputSpec& spec : specs) check_shape(spec.shape);
  return specs;
}

void fit_output(View& output, const OutputSpec& spec) {
  const bool accepted =
      spec.accepts == OutputSpec::Accepts::kAnyType ||
      (spec.accepts == OutputSpec::Accepts::kAnyIndexType && output.type == INT32);
  if (!accepted) require_result_type(output.type, spec.type);
  conform(output, spec.shape, "the result");
  require_writable(output);
}

}  // namespace

Index Arguments::integer(std::size_t position, const char* what) const {
  if (position >= integers.size()) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "integer argument ", position, " (", what, ") is missing");
  }
  return integers[position];
}

Index OpCall::value(std::size_t input, std::size_t integer, const char* what) const {
  if (input >= inputs.size()) return arguments.integer(integer, what);
  const std::vector<Index> values = read_integers(inputs[input], what);
  if (values.size() != 1)
    fail(ND4J_STATUS_BAD_SHAPE, what, " must be one value, not ", values.size());
  return values[0];
}

std::vector<Index> OpCall::list(std::size_t input, const char* what,
                                std::size_t first_integer) const {
  if (input < inputs.size()) return read_integers(inputs[input], what);
  const auto rest =
      std::span(arguments.integers).subspan(std::min(first_integer, arguments.integers.size()));
  return {rest.begin(), rest.end()};
}

void require_input_count(Index count, int least, int most) {
  if (count < least || count > most) {
    fail(ND4J_STATUS_BAD_INPUT, "it takes ", least, most == least ? "" : concat(" to ", most),
         " inputs, not ", count);
  }
}

Array new_output(const CustomOp& op, const OutputSpec& spec) {
  return allocate(spec.type, spec.shape, 'c',
                  op.reads_outputs ? Storage::Contents::kZeros : Storage::Contents::kAnything);
}

OutputSpecs infer_outputs(const CustomOp& op, const OpCall& call) {
  try {
    return checked_specs(op, call);
  } catch (const Error& error) {
    fail_in_op(error, op.name, call.inputs);
  }
}

void execute(const CustomOp& op, const OpCall& call, std::span<View> outputs, bool in_place) {
  try {
    const OutputSpecs specs = checked_specs(op, call);
    View overwritten;
    if (in_place && outputs.empty()) {
      overwritten = call.inputs[0];
      outputs = {&overwritten, 1};
    }
    if (outputs.size() != specs.size()) {
      fail(ND4J_STATUS_BAD_OUTPUT, "it yields ", specs.size(), " outputs, but ", outputs.size(),
           " are set");
    }
    for (std::size_t i = 0; i < specs.size(); ++i) fit_output(outputs[i], specs[i]);
    std::vector<Array> copies;
    for (View& input : call.inputs) {
      const auto endangers = [&](const View& output) {
        return may_overlap(input, output) && !(op.in_place && same_elements(input, output));
      };
      if (std::ranges::any_of(outputs, endangers)) {
        input = static_cast<const View&>(copies.emplace_back(copy_of(input, input.type)));
      }
    }
    op.run(call, outputs);
  } catch (const Error& error) {
    fail_in_op(error, op.name, call.inputs);
  }
}

}  // namespace sd::internal

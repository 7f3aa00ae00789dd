// The caller's own ops. They get whole arrays that they may keep, where built-in ones get views.
#include "common/cpp_api/access.h"
#include "common/graph/operation.h"
#include "common/ops/elementwise.h"
#include "common/ops/registry.h"
#include "ops/declarable/OpRegistrator.h"

namespace sd {

using namespace internal;

namespace {

void set_arguments(graph::ContextPrototype& block, const Arguments& arguments) {
  block.setIArguments(arguments.integers);
  block.setTArguments(arguments.reals);
  block.setBArguments(arguments.flags);
}

std::vector<Nd4jLong> listed(const Dims& shape) { return {shape.begin(), shape.end()}; }

OutputSpecs infer_declared(const ops::DeclarableCustomOp& op, int count, const OpCall& call) {
  ShapeList inputs;
  for (const View& input : call.inputs) inputs.push_back(input.type, listed(input.shape));
  graph::ContextPrototype block;
  set_arguments(block, call.arguments);
  ShapeList outputs;
  op.calculateOutputShape(inputs, block, outputs);
  if (outputs.size() != count)
    fail(ND4J_STATUS_BAD_OUTPUT, "calculateOutputShape gave ", outputs.size(), " shapes for ",
         count, " outputs");
  OutputSpecs specs;
  for (int i = 0; i < count; ++i) specs.push_back({outputs.dataTypeAt(i), Dims(outputs.at(i))});
  return specs;
}

void run_on_views(const ops::DeclarableCustomOp& op, const OpCall& call, Outputs outputs) {
  graph::Context context;
  for (const View& input : call.inputs)
    context.setInputArray(context.inputCount(), Access::wrap(copy_of(input, input.type)));
  OutputSpecs specs;
  for (const View& output : outputs) specs.push_back({output.type, output.shape});
  const auto results = run_declared(op, std::move(context), call.arguments, specs);
  for (std::size_t i = 0; i < outputs.size(); ++i) assign(*results[i], outputs[i]);
}

}  // namespace

std::vector<SharedArray> internal::run_declared(const ops::DeclarableCustomOp& op,
                                                graph::Context context, const Arguments& arguments,
                                                const OutputSpecs& specs) {
  set_arguments(context, arguments);
  for (const OutputSpec& spec : specs) {
    context.setOutputArray(
        context.outputCount(),
        Access::wrap(allocate(spec.type, spec.shape, 'c', Storage::Contents::kZeros)));
  }
  op.validateAndExecute(context);
  std::vector<SharedArray> results;
  for (int i = 0; i < std::ssize(specs); ++i) {
    const View& result = *results.emplace_back(Access::shared(context.outputArray(i)));
    if (result.type != specs[i].type || result.shape != specs[i].shape) {
      fail(ND4J_STATUS_BAD_OUTPUT, "output ", i, " is ", result, ", but calculateOutputShape gave ",
           specs[i].type, specs[i].shape);
    }
  }
  context.clearArrays();
  for (SharedArray& result : results) result = unshared(result);
  return results;
}

DataType ShapeList::dataTypeAt(int index) const {
  require_index(index, size());
  return types_[index];
}

std::vector<Nd4jLong> ShapeList::at(int index) const {
  require_index(index, size());
  return shapes_[index];
}

void ShapeList::push_back(DataType type, const std::vector<Nd4jLong>& shape) {
  checked_shape(shape);
  types_.push_back(data_type_from_number(type));
  shapes_.push_back(shape);
}

namespace ops {

DeclarableCustomOp::DeclarableCustomOp(const std::string& name, int numInputs, int numOutputs)
    : DeclarableOp(nullptr), name_(name) {
  // getAllCustomOps separates its fields and records with these.
  if (name.empty() || name.find_first_of(":;") != std::string::npos)
    fail(ND4J_STATUS_BAD_PARAMS, "the op's name, '", name,
         "', is empty or has a colon or a semicolon");
  if (numInputs < 0 || numOutputs < 1 || std::max(numInputs, numOutputs) > CustomOp::kMaxArrays) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "an op cannot have ", numInputs, " inputs and ", numOutputs,
         " outputs");
  }
  description_ = std::make_unique<CustomOp>(CustomOp{
      .name = name_,
      .min_inputs = numInputs,
      .outputs = numOutputs,
      .infer = [this,
                numOutputs](const OpCall& call) { return infer_declared(*this, numOutputs, call); },
      .run = [this](const OpCall& call, Outputs outputs) { run_on_views(*this, call, outputs); },
      .declared = this});
  op_ = description_.get();
}

DeclarableCustomOp::~DeclarableCustomOp() = default;

void BroadcastableOp::calculateOutputShape(const ShapeList& inputs, const graph::ContextPrototype&,
                                           ShapeList& outputs) const {
  outputs.push_back(promote(inputs.dataTypeAt(0), inputs.dataTypeAt(1)),
                    listed(broadcast_shapes(Dims(inputs.at(0)), Dims(inputs.at(1)))));
}

void DeclarableReductionOp::calculateOutputShape(const ShapeList& inputs,
                                                 const graph::ContextPrototype& block,
                                                 ShapeList& outputs) const {
  const Dims shape(inputs.at(0));
  const Dims axes = resolve_reduction_axes(block.getIArguments(), shape.size());
  outputs.push_back(inputs.dataTypeAt(0),
                    listed(reduced_shape(shape, axes, arguments_of(block).flag_or(0, false))));
}

void BooleanOp::calculateOutputShape(const ShapeList&, const graph::ContextPrototype&,
                                     ShapeList& outputs) const {
  outputs.push_back(BOOL, {});
}

void BooleanOp::validateAndExecute(graph::Context& block) const {
  const bool verdict = verify(block);
  block.outputArray(0).assign(verdict ? 1 : 0);
}

void OpRegistrator::registerOperation(std::unique_ptr<DeclarableCustomOp> op) {
  const CustomOp& description = *require(op.get(), "the op").op_;
  // A graph would run its own op of that name, and never this one.
  if (op_named(description.name))
    fail(ND4J_STATUS_BAD_PARAMS, "there is already an op named '", description.name, "'");
  add_callers_op(description);
  // The registry points to it from now on.
  [[maybe_unused]] const DeclarableCustomOp* kept = op.release();
}

}  // namespace ops
}  // namespace sd

#include "common/cpp_api/access.h"
#include "common/ops/registry.h"
#include "ops/declarable/OpRegistrator.h"

namespace sd {

using namespace internal;

namespace {

NDArray array_at(const std::map<int, NDArray>& arrays, int index, const char* what) {
  const auto found = arrays.find(index);
  if (found == arrays.end()) fail(ND4J_STATUS_BAD_INPUT, what, " ", index, " is not set");
  return found->second;
}

}  // namespace

std::vector<View> internal::views_of(const std::vector<NDArray>& arrays) {
  std::vector<View> views;
  views.reserve(arrays.size());
  for (const NDArray& array : arrays) views.push_back(Access::array(array));
  return views;
}

ResultSet internal::evaluate(const CustomOp& op, const std::vector<NDArray>& inputs,
                             const Arguments& arguments) {
  std::vector<View> views = views_of(inputs);
  const OpCall call{views, arguments};
  ResultSet results;
  std::vector<View> outputs;
  for (const OutputSpec& spec : infer_outputs(op, call)) {
    const Array output = new_output(op, spec);
    results.push_back(Access::wrap(output));
    outputs.push_back(output);
  }
  execute(op, call, outputs);
  return results;
}

NDArray ResultSet::at(int index) const {
  require_index(index, size());
  return arrays_[index];
}

NDArray graph::Context::inputArray(int index) const { return array_at(inputs_, index, "input"); }

NDArray graph::Context::outputArray(int index) const { return array_at(outputs_, index, "output"); }

void graph::Context::clearArrays() {
  inputs_.clear();
  outputs_.clear();
}

graph::Stash& graph::Context::getStash() const {
  if (!stash_) fail(ND4J_STATUS_BAD_INPUT, "outside a graph, an op has no stash");
  return *stash_;
}

namespace ops {

std::string DeclarableOp::getOpName() const { return std::string(op_->name); }

Nd4jLong DeclarableOp::getOpHash() const { return op_hash(op_->name); }

ResultSet DeclarableOp::evaluate(const std::vector<NDArray>& inputs,
                                 const std::vector<double>& tArgs,
                                 const std::vector<Nd4jLong>& iArgs,
                                 const std::vector<bool>& bArgs) const {
  return internal::evaluate(*op_, inputs, {iArgs, tArgs, bArgs, {}});
}

ResultSet DeclarableOp::execute(const OpArgsHolder& holder) const {
  return evaluate(holder.getInArrs(), holder.getTArgs(), holder.getIArgs(), holder.getBArgs());
}

void DeclarableOp::execute(graph::Context& context) const {
  const Arguments arguments = arguments_of(context);
  std::vector<NDArray> inputs;
  std::vector<NDArray> outputs;
  inputs.reserve(context.inputCount());
  outputs.reserve(context.outputCount());
  for (int i = 0; i < context.inputCount(); ++i) inputs.push_back(context.inputArray(i));
  for (int i = 0; i < context.outputCount(); ++i) outputs.push_back(context.outputArray(i));
  if (!outputs.empty()) {
    std::vector<View> input_views = views_of(inputs);
    std::vector<View> output_views = views_of(outputs);
    return internal::execute(*op_, {input_views, arguments}, output_views);
  }
  const ResultSet results = internal::evaluate(*op_, inputs, arguments);
  for (int i = 0; i < results.size(); ++i) context.setOutputArray(i, results[i]);
}

OpRegistrator& OpRegistrator::getInstance() {
  static OpRegistrator instance;
  return instance;
}

DeclarableOp OpRegistrator::getOperation(const std::string& name) const {
  return DeclarableOp(&find_op(name));
}

DeclarableOp OpRegistrator::getOperation(Nd4jLong hash) const {
  return DeclarableOp(&find_op(hash));
}

std::vector<std::string> OpRegistrator::getOperationNames() const {
  std::vector<std::string> names;
  for (const CustomOp* op : registered_ops()) names.emplace_back(op->name);
  std::ranges::sort(names);
  return names;
}

}  // namespace ops
}  // namespace sd

// The calls of NativeOps.h that run stored graphs and scopes.
#include <mutex>
#include <shared_mutex>

#include "common/api/data_buffer.h"
#include "common/cpp_api/access.h"
#include "common/graph/flat_format.h"
#include "common/graph/plan.h"
#include "common/ops/elementwise.h"
#include "graph/GraphState.h"
#include "graph/ResultWrapper.h"

using namespace sd::internal;
using sd::graph::GraphState;

struct OpaqueVariable {
  sd::graph::Variable variable;
  ShapeInfo shape;
  void* elements;
};

struct OpaqueVariablesSet {
  Nd4jStatus status = ND4J_STATUS_OK;
  std::vector<OpaqueVariable> variables;
};

struct OpaqueResultWrapper : sd::graph::ResultWrapper {
  using ResultWrapper::ResultWrapper;
};

namespace {

struct LoadedGraph {
  LoadedGraph(const void* bytes, std::optional<Index> size, Index max_turns)
      : turns(max_turns), plan(plan_of(read_flat_graph(bytes, size))) {}

  sd::graph::VariablesSet run_with(const std::vector<sd::graph::Variable>& inputs) const {
    return run(plan, inputs, std::make_shared<sd::graph::Stash>(), turns);
  }

  TurnBudget turns;
  Plan plan;
};

class GraphRegistry {
 public:
  static GraphRegistry& instance() {
    // Never destroyed: other threads may still run graphs while the process exits.
    static auto& registry = *new GraphRegistry;
    return registry;
  }

  void add(Index id, const std::shared_ptr<const LoadedGraph>& graph) {
    const std::scoped_lock lock(mutex_);
    if (!graphs_.emplace(id, graph).second)
      fail(ND4J_STATUS_BAD_GRAPH, "a graph is already registered as ", id);
  }

  std::shared_ptr<const LoadedGraph> find(Index id) {
    const std::shared_lock lock(mutex_);
    const auto found = graphs_.find(id);
    if (found == graphs_.end()) refuse_unknown(id);
    return found->second;
  }

  void remove(Index id) {
    const std::scoped_lock lock(mutex_);
    if (graphs_.erase(id) == 0) refuse_unknown(id);
  }

 private:
  [[noreturn]] static void refuse_unknown(Index id) {
    fail(ND4J_STATUS_BAD_GRAPH, "no graph is registered as ", id);
  }

  std::shared_mutex mutex_;
  std::map<Index, std::shared_ptr<const LoadedGraph>> graphs_;
};

int register_graph(const char* function, Nd4jPointer* extra_pointers, Index id, const void* bytes,
                   std::optional<Index> size, Index max_turns) {
  return guarded_op(function, extra_pointers, [&] {
    GraphRegistry::instance().add(id, std::make_shared<const LoadedGraph>(bytes, size, max_turns));
  });
}

OpaqueResultWrapper* execute_once(const char* function, Nd4jPointer* extra_pointers,
                                  const void* bytes, std::optional<Index> size, Index max_turns) {
  std::unique_ptr<OpaqueResultWrapper> result;
  const Nd4jStatus status = guarded_op(function, extra_pointers, [&] {
    const LoadedGraph graph(bytes, size, max_turns);
    result = std::make_unique<OpaqueResultWrapper>(graph.plan.id, graph.run_with({}));
  });
  return status == ND4J_STATUS_OK ? result.release() : nullptr;
}

/// A run never writes to these, and gives none of them back.
std::vector<sd::NDArray> borrowed(const Nd4jPointer* addresses, const Nd4jPointer* shapes,
                                  int count) {
  std::vector<sd::NDArray> arrays;
  for (const View& view : views_of(addresses, shapes, count, "an input"))
    arrays.push_back(Access::wrap({view, nullptr}));
  return arrays;
}

const sd::graph::Variable& variable_of(const OpaqueVariable* handle) {
  return require(handle, "the variable").variable;
}

void write_results(const sd::ResultSet& results, std::span<View> outputs) {
  if (std::ssize(outputs) != results.size()) {
    fail(ND4J_STATUS_BAD_OUTPUT, "the scope yields ", results.size(), " outputs, but ",
         outputs.size(), " are set");
  }
  for (int i = 0; i < results.size(); ++i) {
    const sd::NDArray result = results[i];
    require_result_type(outputs[i].type, result.dataType());
    conform(outputs[i], Access::array(result).shape, "the result");
    require_writable(outputs[i]);
  }
  for (int i = 0; i < results.size(); ++i) assign(Access::array(results[i]), outputs[i]);
}

}  // namespace

int registerGraphChecked(Nd4jPointer* extraPointers, Nd4jLong graphId,
                         Nd4jPointer flatBufferPointer, Nd4jLong size, Nd4jLong maxTurns) {
  return register_graph(__func__, extraPointers, graphId, flatBufferPointer, size, maxTurns);
}

int registerGraph(Nd4jPointer* extraPointers, Nd4jLong graphId, Nd4jPointer flatBufferPointer) {
  return register_graph(__func__, extraPointers, graphId, flatBufferPointer, std::nullopt, -1);
}

int unregisterGraph(Nd4jPointer*, Nd4jLong graphId) {
  return guarded_status(__func__, [&] { GraphRegistry::instance().remove(graphId); });
}

OpaqueVariablesSet* executeStoredGraph(Nd4jPointer* extraPointers, Nd4jLong graphId,
                                       Nd4jPointer* inputBuffers, Nd4jPointer* inputShapes,
                                       int* inputIndices, int numInputs) {
  OpaqueVariablesSet* set = guarded(__func__, [] { return new OpaqueVariablesSet; });
  if (set == nullptr) return nullptr;
  set->status = guarded_op(__func__, extraPointers, [&] {
    const auto graph = GraphRegistry::instance().find(graphId);
    const auto ids = checked_span(inputIndices, numInputs, "input ids");
    std::vector<sd::graph::Variable> inputs;
    for (const sd::NDArray& array : borrowed(inputBuffers, inputShapes, numInputs))
      inputs.emplace_back(array, "", ids[inputs.size()], 0);
    const sd::graph::VariablesSet outputs = graph->run_with(inputs);
    for (int i = 0; i < outputs.size(); ++i) {
      const sd::NDArray array = outputs.at(i).getNDArray();
      set->variables.push_back(
          {outputs.at(i), encode_shape_info(Access::array(array)), array.buffer()});
    }
  });
  if (set->status != ND4J_STATUS_OK) set->variables.clear();
  return set;
}

Nd4jLong getVariablesSetSize(OpaqueVariablesSet* set) {
  return guarded(__func__, [&] { return std::ssize(require(set, "the set").variables); });
}

Nd4jStatus getVariablesSetStatus(OpaqueVariablesSet* set) {
  return set != nullptr ? set->status : guarded_status(__func__, [&] { require(set, "the set"); });
}

OpaqueVariable* getVariable(OpaqueVariablesSet* set, Nd4jLong i) {
  return guarded(__func__, [&] {
    require_index(i, std::ssize(require(set, "the set").variables));
    return &set->variables[i];
  });
}

int getVariableId(OpaqueVariable* variable) {
  return guarded(__func__, [&] { return variable_of(variable).id(); });
}

int getVariableIndex(OpaqueVariable* variable) {
  return guarded(__func__, [&] { return variable_of(variable).index(); });
}

const char* getVariableName(OpaqueVariable* variable) {
  return guarded(__func__, [&] { return variable_of(variable).getName().c_str(); });
}

const Nd4jLong* getVariableShape(OpaqueVariable* variable) {
  return guarded(__func__, [&] { return require(variable, "the variable").shape.data(); });
}

void* getVariableBuffer(OpaqueVariable* variable) {
  return guarded(__func__, [&] { return require(variable, "the variable").elements; });
}

void deleteVariablesSet(OpaqueVariablesSet* pointer) { delete pointer; }

OpaqueResultWrapper* executeFlatGraphChecked(Nd4jPointer* extraPointers,
                                             Nd4jPointer flatBufferPointer, Nd4jLong size,
                                             Nd4jLong maxTurns) {
  return execute_once(__func__, extraPointers, flatBufferPointer, size, maxTurns);
}

OpaqueResultWrapper* executeFlatGraph(Nd4jPointer* extraPointers, Nd4jPointer flatBufferPointer) {
  return execute_once(__func__, extraPointers, flatBufferPointer, std::nullopt, -1);
}

Nd4jLong getResultWrapperSize(OpaqueResultWrapper* ptr) {
  return guarded(__func__, [&] { return require(ptr, "the result").size(); });
}

Nd4jPointer getResultWrapperPointer(OpaqueResultWrapper* ptr) {
  return guarded(__func__, [&] { return require(ptr, "the result").pointer(); });
}

void deleteResultWrapper(Nd4jPointer ptr) { delete static_cast<OpaqueResultWrapper*>(ptr); }

Nd4jPointer getGraphState(Nd4jLong id) {
  return guarded(__func__, [&] { return new GraphState(id); });
}

void deleteGraphState(Nd4jPointer state) { delete static_cast<GraphState*>(state); }

Nd4jStatus execCustomOpWithScope(Nd4jPointer* extraPointers, Nd4jPointer state, Nd4jLong opHash,
                                 Nd4jLong* scopes, int numScopes, Nd4jPointer* inputBuffers,
                                 Nd4jPointer* inputShapes, int numInputs,
                                 Nd4jPointer* outputBuffers, Nd4jPointer* outputShapes,
                                 int numOutputs) {
  return guarded_op(__func__, extraPointers, [&] {
    const auto logic = static_cast<GraphState::Logic>(opHash);
    if (logic != opHash) fail(ND4J_STATUS_BAD_PARAMS, "no logic op has the number ", opHash);
    std::vector<View> outputs = views_of(outputBuffers, outputShapes, numOutputs, "an output");
    write_results(require(static_cast<GraphState*>(state), "the state")
                      .execute(logic, copied(scopes, numScopes, "scopes"),
                               borrowed(inputBuffers, inputShapes, numInputs)),
                  outputs);
  });
}

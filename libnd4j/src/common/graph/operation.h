// What a node does when its turn comes.
#pragma once

#include <functional>
#include <map>

#include "common/graph/definition.h"
#include "graph/Stash.h"

namespace sd::internal {

struct TensorArray {
  Index size = 0;
  std::map<Index, SharedArray> arrays;
};

/// With neither member it is dead: it belongs to a branch that was not taken, or has been freed.
struct Value {
  SharedArray array;
  std::shared_ptr<TensorArray> list;

  bool is_live() const { return array || list; }
};

/// One node's view of a run. Every input is live.
struct Invocation {
  std::span<const Value> values;
  std::span<const int> inputs;
  std::span<Value> outputs;
  /// Whether no later node reads the first input.
  bool is_last_use;
  const std::shared_ptr<graph::Stash>& stash;
  /// The run's, so that a node allocates none.
  std::vector<View>& scratch;

  const SharedArray& array(std::size_t input) const {
    const SharedArray& held = values[inputs[input]].array;
    if (!held) fail(ND4J_STATUS_BAD_INPUT, "input ", input, " is a tensor array, not an array");
    return held;
  }
};

struct Operation {
  /// The executor treats all but the first in ways of their own.
  enum class Role { kCompute, kSource, kMerge, kEnter, kExit, kNextIteration, kLoop };

  Role role = Role::kCompute;
  int min_inputs = 1;
  int max_inputs = min_inputs;
  Index outputs = 1;
  /// Whether it reads only its first input, so that the others may be of any type.
  bool ignores_later_inputs = false;
  std::function<void(const Invocation&)> run = nullptr;
};

/// Nothing if the library lacks the op.
std::optional<Operation> operation_of(const NodeDefinition& node);

/// Any op that a node may have.
std::optional<OpId> op_named(std::string_view name);

// The kinds of op. Each gives nothing for one that is not its own.

std::optional<Operation> array_operation(const NodeDefinition& node);
std::optional<Operation> list_operation(const NodeDefinition& node);

/// Whether a condition holds.
inline bool is_true(const View& condition) { return read_scalar(condition, "the condition") != 0; }

/// What an op yields that has an effect, and no value.
SharedArray token(DataType type, double value);

}  // namespace sd::internal

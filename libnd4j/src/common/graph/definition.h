// A graph as its author gave it: nothing here is checked against anything else.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "common/ops/custom_op.h"

namespace sd::internal {

struct ValueId {
  int node = 0;
  int index = 0;

  friend auto operator<=>(const ValueId&, const ValueId&) = default;
};

/// The family that an op's number belongs to, under SameDiff's numbers.
enum class OpType : std::int8_t {
  kTransformFloat = 0,
  kTransformSame = 1,
  kTransformBool = 2,
  kTransformStrict = 3,
  kTransformAny = 4,
  kReduceFloat = 5,
  kReduceSame = 6,
  kReduceLong = 7,
  kReduceBool = 8,
  kIndexReduce = 9,
  kScalar = 10,
  kScalarBool = 11,
  kBroadcast = 12,
  kBroadcastBool = 13,
  kPairwise = 14,
  kPairwiseBool = 15,
  kRandom = 20,
  kCustom = 21,
  kLogic = 119
};

struct OpId {
  OpType type = OpType::kCustom;
  /// For a custom op, its hash.
  Index number = 0;

  friend auto operator<=>(const OpId&, const OpId&) = default;
};

/// A placeholder or a constant. With the id of a node, it only describes one of that node's
/// outputs.
struct VariableDefinition {
  ValueId id = {};
  std::string name = {};
  bool is_placeholder = false;
  /// What a caller's array must have. An empty shape takes any, and so does an extent of -1.
  std::optional<DataType> type = {};
  std::vector<Index> shape = {};
  SharedArray value = {};
  /// The number of an element type that the library lacks, such as strings, or 0.
  int unsupported_type = 0;
  /// The names of the values that it waits for.
  std::vector<std::string> after = {};
};

struct NodeDefinition {
  int id = 0;
  std::string name = {};
  OpId op = {};
  /// Only for messages.
  std::string op_name = {};
  std::vector<ValueId> inputs = {};
  Arguments arguments = {};
  /// The axes and the second operand of a numbered op.
  std::vector<Index> dimensions = {};
  SharedArray scalar = {};
  std::vector<std::string> output_names = {};
  std::vector<int> output_types = {};
  std::vector<std::string> after = {};
};

struct Definition {
  Index id = 0;
  std::vector<VariableDefinition> variables;
  std::vector<NodeDefinition> nodes;
  std::vector<ValueId> outputs;
};

/// A copy for a graph to keep.
inline SharedArray constant_of(const View& view) {
  const Array copy = copy_of(view, view.type);
  // Axes and the like are read on the host, which should not wait for a device in every run.
  if (!is_floating(copy.type) && copy.length() <= Dims::kCapacity)
    copy.storage->refresh(Storage::Side::kHost);
  return std::make_shared<const Array>(copy);
}

/// How a message names a node or a variable.
inline std::string label_of(std::string_view kind, std::string_view name, int id) {
  return name.empty() ? concat(kind, " ", id) : concat(kind, " '", name, "' (id ", id, ")");
}

}  // namespace sd::internal

#include "common/array/shape_info.h"
#include "common/backend.h"
#include "common/cpp_api/access.h"
#include "common/graph/flat_format.h"
#include "graph_generated.h"

namespace sd::internal {
namespace {

template <class T>
using Offset = flatbuffers::Offset<T>;

/// Each part is written before the table that points to it, as FlatBuffers requires.
class Writer {
 public:
  std::vector<unsigned char> graph(const Definition& graph) {
    std::vector<std::string> placeholders;
    for (const VariableDefinition& each : graph.variables) {
      if (each.is_placeholder) placeholders.push_back(each.name);
    }
    const auto variables = list(graph.variables, &Writer::variable);
    const auto nodes = list(graph.nodes, &Writer::node);
    const auto outputs = list(graph.outputs, &Writer::id);
    const auto names = list(placeholders, &Writer::text);
    return finished(flat::CreateFlatGraph(builder_, graph.id, variables, nodes, outputs, 0, names));
  }

  std::vector<unsigned char> result(Index id, const std::vector<VariableDefinition>& outputs) {
    return finished(flat::CreateFlatResult(builder_, id, list(outputs, &Writer::variable)));
  }

 private:
  /// FlatBuffers would abort past its limit. The margin holds the table that comes next.
  void make_room(std::size_t bytes) {
    constexpr Index kMargin = 1024;
    require_flat_size(builder_.GetSize() + static_cast<Index>(bytes) + kMargin);
  }

  template <class Stored, class Given>
  Offset<flatbuffers::Vector<Stored>> numbers(const std::vector<Given>& given) {
    make_room(given.size() * sizeof(Stored));
    return builder_.CreateVector(std::vector<Stored>(given.begin(), given.end()));
  }

  template <class Given, class Table>
  Offset<flatbuffers::Vector<Offset<Table>>> list(const std::vector<Given>& given,
                                                  Offset<Table> (Writer::*write)(const Given&)) {
    std::vector<Offset<Table>> offsets;
    for (const Given& each : given) offsets.push_back((this->*write)(each));
    return numbers<Offset<Table>>(offsets);
  }

  Offset<flatbuffers::String> text(const std::string& given) {
    make_room(given.size());
    return builder_.CreateString(given);
  }

  Offset<flat::IntPair> id(const ValueId& value) {
    make_room(0);
    return flat::CreateIntPair(builder_, value.node, value.index);
  }

  Offset<flat::FlatArray> array(const SharedArray& given) {
    if (!given) return 0;
    View dense = dense_view(nullptr, given->type, given->shape);
    const auto shape = numbers<std::int64_t>(encode_shape_info(dense));
    const auto size = static_cast<std::size_t>(size_of(dense.type));
    const std::size_t bytes = dense.length() * size;
    make_room(bytes);
    builder_.ForceVectorAlignment(bytes, 1, size);
    std::uint8_t* elements = nullptr;
    const auto buffer = builder_.CreateUninitializedVector(bytes, &elements);
    dense.data = reinterpret_cast<std::byte*>(elements);
    backend::copy(*given, dense);
    return flat::CreateFlatArray(builder_, shape, buffer, static_cast<std::int8_t>(dense.type));
  }

  Offset<flat::FlatVariable> variable(const VariableDefinition& given) {
    const auto pair = id(given.id);
    const auto name = text(given.name);
    const auto shape = numbers<std::int64_t>(given.shape);
    const auto value = array(given.value);
    const auto after = list(given.after, &Writer::text);
    const auto kind = given.is_placeholder ? flat::VarType::PLACEHOLDER : flat::VarType::CONSTANT;
    return flat::CreateFlatVariable(builder_, pair, name, static_cast<std::int8_t>(*given.type),
                                    shape, value, 0, kind, after);
  }

  Offset<flat::FlatNode> node(const NodeDefinition& given) {
    const auto name = text(given.name);
    const auto op_name = text(given.op_name);
    const auto inputs = list(given.inputs, &Writer::id);
    const auto reals = numbers<double>(given.arguments.reals);
    const auto integers = numbers<std::int64_t>(given.arguments.integers);
    const auto flags = numbers<std::uint8_t>(given.arguments.flags);
    const auto dimensions = numbers<int>(given.dimensions);
    const auto after = list(given.after, &Writer::text);
    flat::FlatNodeBuilder table(builder_);
    table.add_id(given.id);
    table.add_name(name);
    table.add_opType(static_cast<std::int8_t>(given.op.type));
    table.add_opNum(given.op.number);
    table.add_opName(op_name);
    table.add_inputPaired(inputs);
    table.add_extraParams(reals);
    table.add_extraInteger(integers);
    table.add_extraBools(flags);
    table.add_dimensions(dimensions);
    table.add_controlDeps(after);
    return table.Finish();
  }

  template <class Root>
  std::vector<unsigned char> finished(Offset<Root> root) {
    builder_.Finish(root);
    return {builder_.GetBufferPointer(), builder_.GetBufferPointer() + builder_.GetSize()};
  }

  flatbuffers::FlatBufferBuilder builder_;
};

}  // namespace

std::vector<unsigned char> write_flat_graph(const Definition& graph) {
  return Writer().graph(graph);
}

std::vector<unsigned char> write_flat_result(Index graph_id, const graph::VariablesSet& outputs) {
  std::vector<VariableDefinition> variables;
  for (int i = 0; i < outputs.size(); ++i) {
    const graph::Variable output = outputs.at(i);
    const NDArray array = output.getNDArray();
    variables.push_back({.id = {output.id(), output.index()},
                         .name = output.getName(),
                         .type = array.dataType(),
                         .shape = array.getShapeAsVector(),
                         .value = Access::shared(array)});
  }
  return Writer().result(graph_id, variables);
}

}  // namespace sd::internal

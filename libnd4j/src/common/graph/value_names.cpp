#include "common/graph/value_names.h"

#include <charconv>

namespace sd::internal {

ValueNames::ValueNames(const Definition& graph) {
  for (const VariableDefinition& variable : graph.variables) add(variable.name, variable.id);
  for (const NodeDefinition& node : graph.nodes) {
    for (int i = 0; i < std::ssize(node.output_names); ++i) add(node.output_names[i], {node.id, i});
  }
  for (const NodeDefinition& node : graph.nodes) add(node.name, {node.id, 0});
}

void ValueNames::add(const std::string& name, ValueId id) {
  if (name.empty()) return;
  ids_.emplace(name, id);
  names_.emplace(id, name);
}

ValueId ValueNames::find(const std::string& name) const {
  if (const auto whole = ids_.find(name); whole != ids_.end()) return whole->second;
  if (const std::size_t colon = name.rfind(':'); colon != std::string::npos) {
    const char* end = name.data() + name.size();
    int index = 0;
    const auto [stop, error] = std::from_chars(name.data() + colon + 1, end, index);
    const auto node = ids_.find(name.substr(0, colon));
    if (error == std::errc() && stop == end && node != ids_.end())
      return {node->second.node, index};
  }
  fail(ND4J_STATUS_BAD_GRAPH, "no value is named '", name, "'");
}

std::string ValueNames::name_of(ValueId id) const {
  if (const auto own = names_.find(id); own != names_.end()) return own->second;
  const auto first = names_.find({id.node, 0});
  return first == names_.end() ? "" : concat(first->second, ":", id.index);
}

}  // namespace sd::internal

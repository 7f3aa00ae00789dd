#pragma once

#include <map>
#include <unordered_map>

#include "common/graph/definition.h"

namespace sd::internal {

/// A value has its variable's name, or the one that its node lists, or else its node's own with
/// ":1" and so on after the first. Any of these finds it.
class ValueNames {
 public:
  explicit ValueNames(const Definition& graph);

  /// Refuses an unknown name.
  ValueId find(const std::string& name) const;
  std::string name_of(ValueId id) const;

 private:
  void add(const std::string& name, ValueId id);

  std::unordered_map<std::string, ValueId> ids_;
  std::map<ValueId, std::string> names_;
};

}  // namespace sd::internal

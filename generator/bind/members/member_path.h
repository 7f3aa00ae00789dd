#pragma once

#include <string>
#include <vector>

#include "generator/bind/values/site.h"
#include "generator/plan/java_class.h"
#include "generator/plan/java_names.h"

namespace infobind {

// What all members of one struct or global share.
struct MemberOwner {
  JavaClass* java = nullptr;
  // Null for a field.
  const Variable* variable = nullptr;
  // Null for a global.
  TypePtr type;
  // The fields are a base's, which only glue can find.
  bool is_inherited = false;
  // The names under which rules may know it.
  std::vector<std::string> scopes;
  bool is_immutable = false;
  bool is_bean = false;
  UniqueNames names;
};

// The way from an owner to one of its members, through unnamed structs and arrays.
struct MemberPath {
  const Declaration* declaration = nullptr;
  MemberHead head;
  // With each index 0, as in "cell[0].u".
  std::string designator;
  // The same for glue, with a parameter for each index.
  cpp::Expression expression;
  std::vector<Dimension> dimensions;
  bool is_const = false;
  bool is_volatile = false;
  bool is_bit_field = false;
  // Other members may lie within its size.
  bool may_overlap = false;
  // Nothing follows it in the struct, so an array of one element may run on.
  bool is_last = false;
};

// The parameter that has the index for a dimension.
std::string index_parameter(size_t dimension);

// `bean_prefix` is "get" or "set".
std::string accessor_name_for(const MemberPath& path, const MemberOwner& owner,
                              const char* bean_prefix);

Site site_of(const MemberPath& path, const MemberOwner& owner, Site::Use use);

}  // namespace infobind

#include "generator/bind/members/member_path.h"

#include "infomap/text.h"

namespace infobind {

std::string index_parameter(size_t dimension) { return "index" + std::to_string(dimension); }

std::string accessor_name_for(const MemberPath& path, const MemberOwner& owner,
                              const char* bean_prefix) {
  const std::string name =
      owner.is_bean ? bean_prefix + capitalized(path.head.name) : path.head.name;
  const bool is_global = owner.java->is<GlobalClass>();
  std::string legal = is_global ? function_name(name) : accessor_name(name);
  while (legal != name && owner.names.has(legal)) legal += '_';
  return legal;
}

Site site_of(const MemberPath& path, const MemberOwner& owner, Site::Use use) {
  return site_at(*path.declaration, use,
                 owner.java->is<GlobalClass>() ? "" : owner.java->qualified_name);
}

}  // namespace infobind

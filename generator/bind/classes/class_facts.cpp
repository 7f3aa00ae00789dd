#include "generator/bind/classes/class_facts.h"

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

// Those of Pointer's and Object's methods whose names a C++ method may have.
bool conflicts_with_pointer(const std::string& signature, const TakenMethod& method) {
  const JavaType& result = method.result;
  if (signature == "isNull()") return method.is_static || canonical_name(result) != "boolean";
  if (signature == "clone()") return method.is_static || result.form != Form::Pointer;
  if (signature == "toString()") return method.is_static || result.form != Form::String;
  return signature == "put(" + kPointerClass + ")" || signature == "isNull(" + kPointerClass + ")";
}

// The same for what a typed pointer adds, where the result differs.
bool conflicts_with_typed_pointer(const std::string& signature, const TakenMethod& method) {
  if (signature == "size()") return method.is_static || canonical_name(method.result) != "long";
  return signature == "iterator()";
}

}  // namespace

void SharedClasses::merge(SharedClasses other) {
  by_name.merge(other.by_name);
  by_type.merge(other.by_type);
  facts.merge(other.facts);
}

const ClassFacts& SharedClasses::facts_of(const std::string& java_class) const {
  static const ClassFacts kNone;
  const auto found = facts.find(java_class);
  return found == facts.end() ? kNone : found->second;
}

std::vector<std::string> SharedClasses::lineage_of(const std::string& java_class) const {
  std::vector<std::string> lineage;
  // Rules can give two classes each other as a base, which javac will report.
  for (std::string name = java_class; !name.empty() && !contains(lineage, name);) {
    lineage.push_back(name);
    name = facts_of(name).base;
    if (const auto standard = standard_type(name)) name = standard->name;
  }
  return lineage;
}

const TakenMethod* SharedClasses::inherited(const std::string& java_class,
                                            const std::string& signature) const {
  for (std::string above = facts_of(java_class).base; !above.empty();
       above = facts_of(above).base) {
    const auto& methods = facts_of(above).methods;
    if (const auto found = methods.find(signature); found != methods.end()) return &found->second;
  }
  return nullptr;
}

bool SharedClasses::conflicts(const std::string& java_class, const std::string& signature,
                              const TakenMethod& method) const {
  if (facts_of(java_class).base.empty()) return false;
  const TakenMethod* above = inherited(java_class, signature);
  if (above == nullptr) {
    const auto root = standard_type(lineage_of(java_class).back());
    return conflicts_with_pointer(signature, method) ||
           (root && element_size(*root) && conflicts_with_typed_pointer(signature, method));
  }
  if (above->is_static != method.is_static) return true;
  const std::string expected = canonical_name(above->result);
  if (expected == kPointerClass && method.result.form == Form::Pointer) return false;
  std::string given = canonical_name(method.result);
  while (!given.empty() && given != expected) given = facts_of(given).base;
  return given.empty();
}

}  // namespace infobind

#include "generator/model/type.h"

#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

template <typename Test>
bool any_layer(const Type& type, const Test& test) {
  if (test(type)) return true;
  return (type.kind == Kind::Typedef || type.kind == Kind::Array) && any_layer(*type.inner, test);
}

std::string bounds(const Type& array) {
  return "[" + (array.length ? std::to_string(*array.length) : "") + "]";
}

std::string spell_function(const Type& function) {
  std::vector<std::string> parameters;
  for (const Parameter& parameter : function.parameters) {
    parameters.push_back(spell(*parameter.type));
  }
  const std::string result = spell(*function.inner);
  if (result.empty() || contains(parameters, "") || !function.has_c_convention) return "";
  if (function.is_variadic) parameters.emplace_back("...");
  if (parameters.empty()) parameters.emplace_back("void");
  return "__typeof__(" + result + "(" + join(parameters, ", ") + ")" +
         (function.is_noexcept ? " noexcept" : "") + ")";
}

// Builds a C declarator from the inside out.
std::string declare(const Type& type, const std::string& declarator, bool resolve, bool add_const) {
  const bool constant = type.is_const || add_const;
  const bool wrap = declarator.starts_with('*') || declarator.starts_with('&');
  const std::string tight = wrap ? " (" + declarator + ")" : declarator;
  switch (type.kind) {
    case Kind::Pointer:
      return declare(*type.inner, (constant ? "* const" : "*") + declarator, resolve, false);
    case Kind::Reference:
      return declare(*type.inner, (type.is_rvalue ? "&&" : "&") + declarator, resolve, false);
    case Kind::Array:
      return declare(*type.inner, tight + bounds(type), resolve, constant);
    case Kind::Function: {
      std::vector<std::string> parameters;
      for (const Parameter& parameter : type.parameters) {
        parameters.push_back(declare(*parameter.type, "", resolve, false));
      }
      if (type.is_variadic) parameters.emplace_back("...");
      return declare(*type.inner, tight + "(" + join(parameters, ", ") + ")", resolve, false);
    }
    default:
      if (type.kind == Kind::Typedef && resolve) {
        return declare(*type.inner, declarator, resolve, constant);
      }
      const std::string& name = resolve && !type.arguments.empty() ? type.spelling : type.name;
      return (constant ? "const " : "") + (name.empty() ? "(unnamed)" : name) + declarator;
  }
}

}  // namespace

const Type& core_of(const Type& type) {
  const Type* core = &type;
  while (core->kind == Kind::Typedef) core = core->inner.get();
  return *core;
}

const Type& element_of(const Type& type) {
  const Type& core = core_of(type);
  return core.kind == Kind::Array ? element_of(*core.inner) : core;
}

bool is_const(const Type& type) {
  return any_layer(type, [](const Type& layer) { return layer.is_const; });
}

bool is_volatile(const Type& type) {
  return any_layer(type, [](const Type& layer) { return layer.is_volatile; });
}

bool is_arithmetic(const Type& core) {
  return core.kind == Kind::Bool || core.kind == Kind::Signed || core.kind == Kind::Unsigned ||
         core.kind == Kind::Floating || core.kind == Kind::Enum;
}

const Type* pointed_function(const Type& type) {
  const Type* core = &core_of(type);
  if (core->kind == Kind::Pointer || core->kind == Kind::Reference) core = &core_of(*core->inner);
  return core->kind == Kind::Function ? core : nullptr;
}

bool is_indirect(const Type& core) {
  return core.kind == Kind::Pointer || core.kind == Kind::Reference || core.kind == Kind::Array;
}

bool takes_temporary(const Type& type) {
  const Type& core = core_of(type);
  return core.kind == Type::Kind::Record ||
         (core.kind == Type::Kind::Reference && (core.is_rvalue || is_const(*core.inner)));
}

TypePtr copy_of(Type type) { return std::make_shared<const Type>(std::move(type)); }

TypePtr named_type(std::string spelling) {
  Type type;
  type.kind = Kind::Named;
  type.name = spelling;
  type.spelling = std::move(spelling);
  return copy_of(std::move(type));
}

TypePtr instance_of(const std::string& template_name, TypePtr argument) {
  Type instance = *named_type(template_name + "<" + spell(*argument) + ">");
  instance.arguments = {std::move(argument)};
  return copy_of(std::move(instance));
}

TypePtr function_type(TypePtr result, const std::vector<TypePtr>& parameters) {
  Type function;
  function.kind = Kind::Function;
  function.inner = std::move(result);
  for (const TypePtr& parameter : parameters) function.parameters.push_back({"", parameter});
  return copy_of(std::move(function));
}

TypePtr pointer_to(TypePtr pointee) {
  auto pointer = std::make_shared<Type>();
  pointer->kind = Kind::Pointer;
  pointer->size = sizeof(void*);
  pointer->inner = std::move(pointee);
  return pointer;
}

TypePtr reference_to(TypePtr target) {
  Type reference = *pointer_to(std::move(target));
  reference.kind = Kind::Reference;
  return copy_of(std::move(reference));
}

TypePtr rvalue_reference_to(TypePtr target) {
  Type reference = *reference_to(std::move(target));
  reference.is_rvalue = true;
  return copy_of(std::move(reference));
}

TypePtr with_const(const Type& type) {
  Type constant = type;
  constant.is_const |= !is_const(type);
  return copy_of(std::move(constant));
}

TypePtr unqualified(const Type& type) {
  if (type.kind == Kind::Typedef && is_const(*type.inner)) return unqualified(*type.inner);
  Type bare = type;
  bare.is_const = false;
  bare.is_volatile = false;
  return copy_of(std::move(bare));
}

const Type& without_reference(const Type& type) {
  const Type* value = &type;
  if (core_of(type).kind == Kind::Reference) value = core_of(type).inner.get();
  return *value;
}

std::string spell(const Type& type) {
  const std::string qualifiers =
      std::string(type.is_const ? "const " : "") + (type.is_volatile ? "volatile " : "");
  if (type.kind == Kind::Function) return spell_function(type);
  if (type.kind != Kind::Pointer && type.kind != Kind::Reference && type.kind != Kind::Array) {
    return type.spelling.empty() ? "" : qualifiers + type.spelling;
  }
  const std::string inner = spell(*type.inner);
  if (inner.empty()) return "";
  if (type.kind == Kind::Array) return qualifiers + "__typeof__(" + inner + bounds(type) + ")";
  if (type.kind == Kind::Reference) return inner + (type.is_rvalue ? "&&" : "&");
  return inner + "*" + (qualifiers.empty() ? "" : " " + std::string(trim(qualifiers)));
}

std::string display(const Type& type) { return declare(type, "", false, false); }

std::string parameter_list(const Type& function, size_t count) {
  std::vector<std::string> types(count);
  for (size_t i = 0; i < count; ++i) types[i] = display(*function.parameters[i].type);
  return "(" + join(types, ", ") + ")";
}

std::string canonical(const Type& type) { return declare(type, "", true, false); }

}  // namespace infobind

#include "generator/bind/written/declared_functions.h"

#include "generator/bind/rules/adapters.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool takes(const Function& function, size_t count) {
  const std::vector<Parameter>& parameters = function.type->parameters;
  return count == parameters.size() || (count < parameters.size() && parameters[count].has_default);
}

std::string without_root(const std::string& name) {
  return normalize_key(name.starts_with("::") ? name.substr(2) : name);
}

void add_methods(const Record& record, const std::string& name, size_t count, const Model& model,
                 std::vector<const Function*>& found) {
  for (const Function& method : record.methods) {
    const bool is_constructor = method.role == Function::Role::Constructor;
    if ((is_constructor ? name.empty() : method.name == name) && takes(method, count))
      found.push_back(&method);
  }
  if (name.empty()) return;
  for (const Base& base : record.bases)
    add_methods(model.records[base.record], name, count, model, found);
}

bool is_real(const JavaType& java) {
  const std::string name = simple_name(java);
  return name.starts_with("float") || name.starts_with("Float") || name.starts_with("double") ||
         name.starts_with("Double");
}

bool has_elements_of(const JavaType& java, std::optional<int64_t> width, const Type& element) {
  const Type& core = core_of(element);
  const bool is_address = java.name == kPointerPointerClass;
  if (is_address ? core.kind != Type::Kind::Pointer : !is_arithmetic(core)) return false;
  return width == core.size && is_real(java) == (core.kind == Type::Kind::Floating);
}

const Type& class_in(const Type& type) {
  const Type& core = core_of(type);
  return is_indirect(core) ? core_of(*core.inner) : core;
}

bool is_same_adapter(const GivenValue& given, const Type& declared, const Model& model) {
  const Type& value = class_in(declared);
  if (value.kind != Type::Kind::Record || value.arguments.empty() || !value.arguments.front() ||
      built_in_adapter(model.records[value.record]) != given.adapter) {
    return false;
  }
  const Type& ours = *class_in(*given.type).arguments.front();
  const Type& theirs = core_of(*value.arguments.front());
  if (given.adapter == Adapter::Text) return ours.spelling == theirs.name;
  if (const auto width = element_size(given.java, *model.target))
    return has_elements_of(given.java, width, theirs);
  return theirs.kind == Type::Kind::Record &&
         declared_class(*unqualified(ours), model) == &model.records[theirs.record];
}

bool has_same_carriers(const CallbackClass& callback, const Type& function) {
  const auto is_same = [](const NativeValue& value, const Type& type) {
    const Type& core = core_of(type);
    const Carrier carrier = core.kind == Type::Kind::Void ? Carrier::Void : carrier_of(core);
    return core.kind != Type::Kind::Record && primitive_of(value.carrier) == primitive_of(carrier);
  };
  std::vector<NativeValue> values;
  for (const NativeParameter& parameter : callback.call.native->parameters) {
    if (parameter.role == NativeParameter::Role::Argument) values.push_back(parameter.value);
  }
  return is_same(callback.call.native->result, *function.inner) &&
         std::ranges::equal(values, function.parameters,
                            [&](const NativeValue& value, const Parameter& parameter) {
                              return is_same(value, *parameter.type);
                            });
}

}  // namespace

const Record* declared_class(const Type& type, const Model& model) {
  const std::string name = without_root(spell(type));
  const auto has_name = [&](const Declaration& declaration) {
    return name.ends_with(declaration.name) && declaration.qualified_name == name;
  };
  for (const Record& record : model.records) {
    if (record.is_templated ? normalize_key(record.qualified_name) == name : has_name(record))
      return &record;
  }
  for (const Typedef& alias : model.typedefs) {
    const Type& core = core_of(*alias.type);
    if (core.kind == Type::Kind::Record && has_name(alias)) return &model.records[core.record];
  }
  return nullptr;
}

std::vector<const Function*> declared_functions(const std::string& name, size_t count,
                                                const Model& model) {
  const std::string wanted = without_root(name);
  std::vector<const Function*> found;
  for (const Function& function : model.functions) {
    if (function.qualified_name == wanted && takes(function, count)) found.push_back(&function);
  }
  return found;
}

std::vector<const Function*> declared_methods(const Type& type, const std::string& name,
                                              size_t count, const Model& model) {
  std::vector<const Function*> found;
  if (const Record* record = declared_class(type, model))
    add_methods(*record, name, count, model, found);
  return found;
}

bool is_byte_string(const Type& declared, const Model& model) {
  const Type& value = class_in(declared);
  return value.kind == Type::Kind::Record &&
         built_in_adapter(model.records[value.record]) == Adapter::Text &&
         core_of(*model.records[value.record].arguments.front()).size == 1;
}

bool can_stand_for(const AnnotatedType& written, const GivenValue& given, const Type& declared,
                   const BindContext& context) {
  const Type& core = core_of(declared);
  if (given.adapter != Adapter::None) return is_same_adapter(given, declared, context.model);
  if (written.has("Cast") || given.is_cell || given.is_by_value) return false;
  if (given.java.form == JavaType::Form::Primitive)
    return given.java.enum_class.empty() && is_arithmetic(core);
  if (const JavaClass* own = context.classes.generated(given.java.name);
      own != nullptr && own->is<CallbackClass>()) {
    const Type* function = pointed_function(declared);
    return function != nullptr && has_same_carriers(own->as<CallbackClass>(), *function);
  }
  return core.kind == given.type->kind && is_indirect(core) &&
         has_elements_of(given.java, written.has("AsUtf16") ? 2 : element_size(given.java),
                         *core.inner);
}

}  // namespace infobind

#include "generator/bind/written/written_native.h"

#include <numeric>

#include "generator/bind/written/written_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

enum class Purpose { Call, Getter, Setter };

TypePtr class_type(const JavaClass& java, const BindContext& context) {
  const TypePtr& known = context.classes.facts_of(java.qualified_name).type;
  return known ? known : named_type("");
}

bool returns_void_or_self(const WrittenMember& method, const JavaClass& java) {
  return method.type.type == "void" || method.type.type == simple_name(java.qualified_name);
}

// "T name(...)" and "Self name(..., T value)" are the two accessors of one member.
bool is_setter_of(const WrittenMember& setter, const WrittenMember& getter, const JavaClass& java) {
  constexpr auto kNative = WrittenMember::Kind::Native;
  return getter.kind == kNative && setter.kind == kNative && setter.name == getter.name &&
         setter.parameters.size() == getter.parameters.size() + 1 &&
         setter.parameters.back().type.type == getter.type.type &&
         returns_void_or_self(setter, java);
}

// The type of the variable or the field; null if there is none.
TypePtr variable_type(const std::string& name, const JavaClass& java, const BindContext& context) {
  const Model& model = context.model;
  const TypePtr& type = context.classes.facts_of(java.qualified_name).type;
  const auto is_here = [&](const Declaration& declaration) {
    if (declaration.name != name) return false;
    if (!declaration.parent) return java.is<GlobalClass>();
    return type && model.records[*declaration.parent].spelling == type->spelling;
  };
  if (const auto found = std::ranges::find_if(model.variables, is_here);
      found != model.variables.end()) {
    return found->type;
  }
  for (const Record& record : model.records) {
    if (const auto found = std::ranges::find_if(record.fields, is_here);
        found != record.fields.end()) {
      return found->type;
    }
  }
  return nullptr;
}

// Whether the variable has an operator(), and the method could not be its accessor.
bool calls_object(const WrittenMember& method, const Type& variable, const BindContext& context) {
  const Type& core = core_of(without_reference(variable));
  if (core.kind != Type::Kind::Record) return false;
  const std::string own_class = simple_name(context.records.at(core.record).qualified_name);
  const auto is_object = [&](const AnnotatedType& type) {
    return simple_name(type.type) == own_class || (type.type == "Pointer" && !type.has("ByVal"));
  };
  return !is_object(method.type) &&
         (method.parameters.empty() || !is_object(method.parameters.back().type)) &&
         std::ranges::count(context.model.records[core.record].methods, "operator()",
                            &Function::name) > 0;
}

Purpose purpose_of(const WrittenNative& native, const BindContext& context) {
  const WrittenMember& method = native.method;
  if (method.type.has("MemberSetter")) return Purpose::Setter;
  if (method.type.has("MemberGetter")) return Purpose::Getter;
  if (method.type.has("Function")) return Purpose::Call;

  const std::string name = cpp_name_of(method);
  const bool has_getter = std::ranges::any_of(native.siblings, [&](const WrittenMember& other) {
    return is_setter_of(method, other, native.owner);
  });
  if (const TypePtr variable = variable_type(name, native.owner, context)) {
    if (calls_object(method, *variable, context)) return Purpose::Call;
    const bool stores = returns_void_or_self(method, native.owner) && !method.parameters.empty();
    return stores || has_getter ? Purpose::Setter : Purpose::Getter;
  }
  // The rule is on a function of this name, whatever shape its overloads have.
  if (name == native.replaced.name) return Purpose::Call;
  if (has_getter) return Purpose::Setter;
  const bool has_setter = std::ranges::any_of(native.siblings, [&](const WrittenMember& other) {
    return is_setter_of(other, method, native.owner);
  });
  return has_setter ? Purpose::Getter : Purpose::Call;
}

// The function or the variable.
cpp::Expression subject_of(const WrittenNative& native, const BindContext& context,
                           bool has_receiver) {
  const std::string name = cpp_name_of(native.method);
  if (has_receiver) return cpp::member(receiver_value(), name);
  std::string scope;
  if (native.method.type.has("Namespace")) {
    scope = native.method.type.value_of("Namespace");
  } else if (!native.owner.is<GlobalClass>()) {
    // As a key, it has no "struct" before it.
    scope = normalize_key(spell(*class_type(native.owner, context)));
  } else if (name == native.replaced.name) {
    scope = scope_of(native.replaced.qualified_name);
  }
  return cpp::name(scope.empty() ? name : scope + "::" + name);
}

cpp::Expression indexed(cpp::Expression array, const cpp::Expressions& indices) {
  for (const cpp::Expression& index : indices) array = cpp::element(array, index);
  return array;
}

void plan_setter(const WrittenMember& method, const cpp::Expression& variable,
                 cpp::Expressions arguments, Draft& draft) {
  if (arguments.empty()) throw Unbindable(SkipCode::InvalidJavaText, "a setter needs a value");
  const cpp::Expression value = arguments.back();
  arguments.pop_back();
  draft.wrapper().work = cpp::assign(indexed(variable, arguments), value);
  if (draft.parameters.back().native.is(Passing::Direct)) {
    std::vector<size_t> index(arguments.size());
    std::iota(index.begin(), index.end(), 0);
    draft.lifetimes.retentions.push_back(
        {.holder = draft.routine.receiver ? ownership::kReceiver : ownership::kProcess,
         .source = ownership::argument(arguments.size()),
         .index = index,
         .why = "it is stored there"});
  }
  if (method.type.type != "void") draft.routine.role = Routine::Role::Chaining;
}

void plan_allocator(const WrittenMember& method, const TypePtr& type,
                    const cpp::Expressions& arguments, HelperNatives& helpers, Draft& draft) {
  transfer::Owned owned{{}, method.name == "allocateArray"};
  if (owned.is_array) {
    if (arguments.size() != 1 || !draft.parameters[0].forms[0].is<transfer::Number>()) {
      throw Unbindable(SkipCode::InvalidJavaText, "it must take one number, the array's size");
    }
    draft.parameters[0].forms[0].transfer = transfer::ArraySize{};
  }
  if (!method.type.has("NoDeallocator")) {
    owned.deleter = owned.is_array ? helpers.array_deleter(type) : helpers.deleter(type);
  }
  draft.construct(owned.is_array ? cpp::make(cpp::NewArray{type, arguments[0]})
                                 : cpp::new_object(type, arguments),
                  owned);
  draft.routine.role = Routine::Role::Allocator;
  for (size_t i = 0; i < arguments.size(); ++i) {
    draft.lifetimes.retentions.push_back({.holder = ownership::kReceiver,
                                          .source = ownership::argument(i),
                                          .why = "a constructor may store it"});
  }
}

}  // namespace

Draft draft_written(const WrittenNative& native, const BindContext& context,
                    CrossingPlanner& crossings, HelperNatives& helpers) {
  const WrittenMember& method = native.method;
  const JavaClass& java = native.owner;
  // On a declared method, the generated class dispatches to it; see VirtualBinder.
  if (method.type.has("Virtual") && overrides_of(java) == nullptr) {
    throw Unbindable(SkipCode::CannotOverride,
                     "@Virtual needs a generated class with a 'virtualize' rule; C++ would never "
                     "call an override of this method");
  }
  Draft draft;
  Routine& routine = draft.routine;
  routine.name = method.name;
  routine.order = native.replaced.order;
  routine.annotations = copied_annotations(method.type);
  routine.written = {method.text, method.modifiers, method.throws_clause};
  routine.is_static = contains(method.modifiers, "static");
  draft.callee.may_throw = !method.type.has("NoException");

  const bool is_member = !java.is<GlobalClass>();
  const bool allocates = is_member && (method.name == "allocate" || method.name == "allocateArray");
  if (is_member && !routine.is_static && !allocates)
    draft.add_receiver(java, class_type(java, context));
  cpp::Expressions arguments;
  for (const WrittenParameter& parameter : method.parameters) {
    Crossing crossing =
        plan_written(parameter.type, WrittenUse::Parameter, java, context, crossings);
    crossing.forms.front().type.is_varargs = parameter.is_varargs;
    arguments.push_back(draft.add_parameter(parameter.name, std::move(crossing)));
  }
  if (allocates) {
    plan_allocator(method, class_type(java, context), arguments, helpers, draft);
    return draft;
  }

  const Purpose purpose = purpose_of(native, context);
  const cpp::Expression subject = subject_of(native, context, routine.receiver.has_value());
  if (purpose == Purpose::Setter) {
    plan_setter(method, subject, arguments, draft);
    return draft;
  }
  const WrittenUse use = purpose == Purpose::Getter ? WrittenUse::GetterResult : WrittenUse::Result;
  draft.set_result(plan_written(method.type, use, java, context, crossings));
  draft.lifetimes.is_part = method.type.has("ByRef") && routine.receiver;
  // Its name may be that of a macro.
  if (purpose == Purpose::Getter) {
    draft.wrapper().work = cpp::grouped(indexed(subject, arguments));
  } else {
    std::ranges::transform(arguments, arguments.begin(), cpp::grouped);
    draft.wrapper().work = cpp::grouped(cpp::call(subject, arguments));
  }
  return draft;
}

}  // namespace infobind

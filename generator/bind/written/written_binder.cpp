#include "generator/bind/written/written_binder.h"

#include <fmt/core.h>

#include "generator/bind/routines/lifetimes.h"
#include "generator/bind/written/written_callback.h"
#include "generator/plan/java_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = WrittenMember::Kind;

bool is_global(const JavaClass& java) { return java.kind == JavaClass::Kind::Global; }

std::string cpp_name_of(const WrittenMember& member) {
  return member.type.has("Name") ? member.type.value_of("Name") : member.name;
}

// "T name(...)" and "Self name(..., T value)" are the two accessors of one member.
bool is_setter_of(const WrittenMember& setter, const WrittenMember& getter, const JavaClass& java) {
  return getter.kind == Kind::Native && setter.kind == Kind::Native && setter.name == getter.name &&
         setter.parameters.size() == getter.parameters.size() + 1 &&
         setter.parameters.back().type.type == getter.type.type &&
         (setter.type.type == "void" || setter.type.type == simple_name(java.qualified_name));
}

std::string opening_of(const WrittenMember& method) {
  std::string opening = method.text.empty() ? "" : method.text + "\n";
  for (const std::string& annotation : copied_annotations(method.type))
    opening += annotation + "\n";
  for (const std::string& modifier : method.modifiers) opening += modifier + " ";
  return opening;
}

}  // namespace

void WrittenBinder::bind(const Info& rule, JavaClass& java, const Declaration& replaced) {
  if (!done_.insert(java.qualified_name + " " + *rule.java_text).second) return;
  plan_.java_imports.insert({"import java.nio.*;", "import org.infobind.*;"});
  // With a file for each class, the text may mention any of them.
  for (const JavaClass& other : plan_.classes) {
    const std::string package = qualifier_of(other.qualified_name);
    if (other.outer.empty() && !package.empty())
      plan_.java_imports.insert("import " + package + ".*;");
  }
  add_members({rule, replaced, parse_java_members(*rule.java_text)}, java);
}

void WrittenBinder::add_members(const Context& context, JavaClass& java) {
  // A native may mention a class that comes after it.
  for (const WrittenMember& member : context.siblings) {
    if (member.kind == Kind::Class) add_class(context, member, java);
  }
  for (const WrittenMember& member : context.siblings) {
    if (member.kind == Kind::Import) {
      plan_.java_imports.insert(member.text);
    } else if (member.kind == Kind::Text) {
      WrittenText text;
      text.order = context.replaced.order;
      text.text = member.text;
      java.members.emplace_back(std::move(text));
    } else if (member.kind == Kind::Native) {
      try {
        add_native(context, member, java);
      } catch (const Unbindable& why) {
        const std::vector<Setting>& names = context.rule.cpp_names;
        diagnostics_.error(
            context.rule.location,
            fmt::format("in the 'javaText' of {}: '{}' cannot be bound: {}",
                        names.empty() ? "the global rule" : "the rule for '" + names[0].value + "'",
                        member.name, why.what()));
      }
    }
  }
}

void WrittenBinder::add_class(const Context& context, const WrittenMember& member,
                              JavaClass& outer) {
  // The class that replaces a C++ class is already registered.
  const auto replaced = classes_.find_by_type(context.replaced.qualified_name);
  JavaClass* java = replaced ? classes_.generated(*replaced) : nullptr;
  if (java == nullptr || java->kind != JavaClass::Kind::Written || !java->written_head.empty()) {
    const bool is_at_top = is_global(outer) && !context.replaced.name.empty();
    java = &classes_.add(JavaClass::Kind::Written, member.name, "",
                         is_at_top ? "" : outer.qualified_name);
    const std::string scope = member.type.value_of("Namespace");
    classes_.facts_of(*java).cpp_type =
        (scope.empty() ? "" : scope + "::") + cpp_name_of(member) + "*";
  }
  java->order = context.replaced.order;
  java->written_head = member.text;
  if (java->outer.empty()) java->written_head = replace_all(member.text, "static class", "class");
  if (simple_name(member.type.type) == "FunctionPointer") {
    try {
      bind_written_callback(member, *java, crossings_, model_);
    } catch (const Unbindable& why) {
      diagnostics_.error(
          context.rule.location,
          fmt::format("the FunctionPointer '{}' cannot be bound: {}", member.name, why.what()));
    }
    return;
  }
  add_members({context.rule, context.replaced, member.members}, *java);
}

bool WrittenBinder::is_variable(const std::string& name, const JavaClass& java) const {
  const std::string& cpp_type = classes_.classes().facts_of(java.qualified_name).cpp_type;
  const auto is_here = [&](const Declaration& declaration) {
    if (declaration.name != name) return false;
    return declaration.parent ? model_.records[*declaration.parent].spelling + "*" == cpp_type
                              : is_global(java);
  };
  return std::ranges::any_of(model_.variables, is_here) ||
         std::ranges::any_of(model_.records, [&](const Record& record) {
           return std::ranges::any_of(record.fields, is_here);
         });
}

void WrittenBinder::add_native(const Context& context, const WrittenMember& method,
                               JavaClass& java) {
  Draft draft;
  Routine& routine = draft.routine;
  routine.name = method.name;
  routine.order = context.replaced.order;
  routine.written_opening = opening_of(method);
  routine.throws_clause = method.throws_clause;
  routine.is_static = contains(method.modifiers, "static");
  draft.location = context.rule.location;
  draft.may_throw = !method.type.has("NoException");
  const bool allocates =
      !is_global(java) && (method.name == "allocate" || method.name == "allocateArray");
  std::string type = classes_.classes().facts_of(java.qualified_name).cpp_type;
  if (!type.empty()) type.pop_back();
  if (!routine.is_static && !is_global(java) && !allocates) draft.set_receiver(java, type);
  std::vector<std::string> arguments;
  for (const WrittenParameter& parameter : method.parameters) {
    Crossing crossing = crossings_.plan(parameter.type, false, java.qualified_name);
    JavaValue& form = crossing.forms.front();
    form.type.is_varargs = parameter.is_varargs;
    if (allocates && form.transfer == JavaValue::Transfer::Address &&
        form.type.form == JavaType::Form::Pointer) {
      form.keep = JavaValue::Keep::Latest;
    }
    arguments.push_back(draft.add_parameter(parameter.name, std::move(crossing)));
  }

  if (allocates) {
    routine.makes_array = method.name == "allocateArray";
    routine.is_lasting = true;
    const std::string list = join(arguments, ", ");
    draft.expand(routine.makes_array ? "new " + type + "[" + list + "]()"
                                     : "new " + type + "(" + list + ")");
    draft.construct(method.type.has("NoDeallocator") ? ""
                    : routine.makes_array            ? helpers_.array_deleter(type)
                                                     : helpers_.deleter(type));
    routine.role = Routine::Role::Allocator;
    routine.keep_slot = routines_.take_keep_slots(arguments.size() + 1);
  } else {
    plan_access(context, method, java, draft);
  }
  routines_.add(java, draft);
}

// A call, or the reading or writing of a variable.
void WrittenBinder::plan_access(const Context& context, const WrittenMember& method,
                                const JavaClass& java, Draft& draft) {
  const AnnotatedType& annotations = method.type;
  const std::string name = cpp_name_of(method);
  std::string scope = annotations.value_of("Namespace");
  if (!annotations.has("Namespace") && !is_global(java)) {
    const std::string& type = classes_.classes().facts_of(java.qualified_name).cpp_type;
    scope = normalize_key(type.substr(0, type.size() - 1));
  } else if (!annotations.has("Namespace") && name == context.replaced.name) {
    scope = scope_of(context.replaced.qualified_name);
  }
  std::string subject =
      draft.routine.receiver ? "@0." + name : (scope.empty() ? "" : scope + "::") + name;

  const auto is_paired = [&](bool as_setter) {
    return std::ranges::any_of(context.siblings, [&](const WrittenMember& other) {
      return as_setter ? is_setter_of(method, other, java) : is_setter_of(other, method, java);
    });
  };
  const bool may_guess = !annotations.has("Function") && !annotations.has("MemberGetter") &&
                         !annotations.has("MemberSetter");
  const bool is_known = may_guess && is_variable(name, java);
  const bool is_void_or_self =
      annotations.type == "void" || annotations.type == simple_name(java.qualified_name);
  // The rule is on a function of this name, whatever shape its overloads have.
  const bool is_function = name == context.replaced.name && !is_known;
  const bool is_setter = annotations.has("MemberSetter") ||
                         (may_guess && !is_function && is_paired(true)) ||
                         (is_known && is_void_or_self && !method.parameters.empty());
  const bool is_getter = !is_setter && (annotations.has("MemberGetter") || is_known ||
                                        (may_guess && !is_function && is_paired(false)));
  const size_t first = draft.routine.receiver ? 1 : 0;
  std::vector<std::string> arguments;
  for (size_t i = 0; i < method.parameters.size(); ++i)
    arguments.push_back(fmt::format("@{}", first + i));
  if (is_setter) {
    if (arguments.empty()) throw Unbindable("a setter needs a value");
    const std::string value = arguments.back();
    arguments.pop_back();
    for (const std::string& index : arguments) subject += "[" + index + "]";
    draft.expand(subject + " = " + value);
    Crossing& stored = draft.parameters.back();
    if (stored.native.passing == NativeValue::Passing::Direct) {
      draft.routine.is_lasting = true;
      stored.forms.front().keep = JavaValue::Keep::Latest;
    }
    if (annotations.type != "void") draft.routine.role = Routine::Role::Chaining;
    return;
  }
  AnnotatedType result = annotations;
  if (is_getter) result.annotations.push_back({"MemberGetter", "", {}});
  draft.set_result(crossings_.plan(result, true, java.qualified_name));
  if (is_getter) {
    for (const std::string& index : arguments) subject += "[" + index + "]";
  } else {
    subject += "(" + join(arguments, ", ") + ")";
  }
  if (annotations.has("ByRef") && draft.routine.receiver) draft.routine.tie = Routine::Tie::Part;
  draft.expand(subject);
}

}  // namespace infobind

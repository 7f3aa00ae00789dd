// The part of ContainerBinder that lets Java call a std::function, and be called through one.
#include <fmt/core.h>

#include "generator/bind/containers/container_binder.h"
#include "generator/bind/routines/override_planner.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

Draft taking_lambda(const JavaClass& callable, const Site& site) {
  Draft draft;
  draft.routine.order = site.order;
  draft.routine.native.subclass = callable.subclass;
  draft.location = site.location;
  return draft;
}

Crossing lambda_of(const JavaClass& callable) {
  JavaValue value{pointer_type(callable.qualified_name), JavaValue::Transfer::Peer};
  value.is_required = true;
  return {{Carrier::Address, NativeValue::Passing::Adapted, "", callable.subclass->name + "(@)"},
          {value},
          {},
          {}};
}

}  // namespace

void ContainerBinder::add_function(Container& container) {
  ContainerWriter& writer = container.writer;
  JavaClass& java = writer.java();
  const Type& signature = core_of(*container.record.arguments.front());
  const std::string& type = container.record.spelling;
  writer.method("empty", number_crossing("boolean", "bool"), {}, "!@0");
  try {
    Site site = container.site;
    std::vector<ContainerWriter::Argument> arguments;
    std::vector<std::string> placeholders;
    for (const Parameter& parameter : signature.parameters) {
      site.name = fmt::format("arg{}", arguments.size());
      arguments.push_back({site.name, crossings_.plan(*parameter.type, site)});
      placeholders.push_back(fmt::format("@{}", arguments.size()));
    }
    site.use = Site::Use::ToJava;
    const Crossing result = crossings_.plan(*signature.inner, site);
    if (writer.method("call", result, arguments, "@0(" + join(placeholders, ", ") + ")").empty() ||
        !container.is_constructible) {
      return;
    }

    const std::vector<Overload> calls = std::get<Routine>(java.members.back()).overloads;
    const OverridePlanner planner(signature, site, crossings_);
    JavaOverride java_half;
    java_half.name = "call";
    java_half.keep_slot = routines_.take_keep_slots(2);
    planner.add_overload(planner.natural_overload(), java_half);
    if (java_half.overloads.empty()) return;
    auto functor = std::make_shared<Subclass>();
    functor->name = "ib_lambda_of_" + java.key;
    Override& method = functor->methods.emplace_back(planner.cpp_half());
    method.name = "operator()";
    method.qualifiers = " const";

    JavaClass callable;
    callable.qualified_name = java.qualified_name + ".Callable";
    callable.subclass = functor;
    Draft constructor = taking_lambda(callable, site);
    constructor.expand("new " + type + "(" +
                       constructor.add_parameter("lambda", lambda_of(callable)) + ")");
    constructor.construct(helpers_.deleter(type));
    routines_.add(java, constructor);
    Draft setter = taking_lambda(callable, site);
    setter.routine.name = "put";
    setter.routine.role = Routine::Role::Chaining;
    setter.set_receiver(java, type);
    setter.add_parameter("lambda", lambda_of(callable));
    setter.expand("@0 = @1");
    routines_.try_add(java, std::move(setter));

    JavaOverride overridden{"call", {}, {}, routines_.take_keep_slots(2)};
    for (const Overload& call : calls) planner.add_overload(call, overridden);
    Draft extensible = taking_lambda(callable, site);
    extensible.routine.doc.lines = {
        "Makes an empty function or, in a subclass, one that calls its override of call."};
    extensible.routine.makes_peer = true;
    extensible.add_native("new", {Carrier::Address, {}, "void*"});
    extensible.expand(fmt::format("new {0}(@0 ? {0}({1}(@0)) : {0}())", type, functor->name));
    extensible.construct(helpers_.deleter(type));
    if (routines_.try_add(java, std::move(extensible))) {
      java.subclass = functor;
      java.overrides = {std::move(overridden)};
    }

    JavaClass& interface =
        classes_.add(JavaClass::Kind::Callable, "Callable", "", java.qualified_name);
    interface.order = site.order;
    interface.overrides = {std::move(java_half)};
    interface.subclass = functor;
    java.callable = classes_.facts_of(java).callable = interface.qualified_name;
  } catch (const Unbindable&) {
    // It can still be passed on.
    return;
  }
}

}  // namespace infobind

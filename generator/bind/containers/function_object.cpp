#include "generator/bind/containers/function_object.h"

#include "generator/bind/routines/override_planner.h"

namespace infobind {
namespace {

const Type& signature_in(const ContainerWriter& writer) {
  return core_of(*writer.record().arguments.front());
}

const Routine* add_call(const ContainerTools& tools, ContainerWriter& writer) {
  Site site = writer.site();
  std::vector<ContainerWriter::Argument> arguments;
  cpp::Expressions passed;
  for (const Parameter& parameter : signature_in(writer).parameters) {
    site.name = "arg" + std::to_string(arguments.size());
    arguments.push_back({site.name, tools.crossings.plan(*parameter.type, site)});
    passed.push_back(cpp::value(site.name));
  }
  site.use = Site::Use::ToJava;
  return writer.method("call", tools.crossings.plan(*signature_in(writer).inner, site), arguments,
                       cpp::call(receiver_value(), passed));
}

cpp::Expression add_lambda_parameter(const std::string& interface,
                                     const std::shared_ptr<const Subclass>& functor, Draft& draft) {
  draft.wrapper().subclass = functor;
  return draft.add_parameter(
      "lambda",
      {{Carrier::Address, Passing::Functor, named_type(functor->name)},
       {{.type = pointer_type(interface), .transfer = transfer::Peer{}, .is_required = true}}});
}

// The constructor through which a Java subclass overrides `call`.
const Routine* add_extensible_constructor(const ContainerTools& tools,
                                          const ContainerWriter& writer,
                                          const std::shared_ptr<const Subclass>& functor) {
  const Record& record = writer.record();
  return tools.routines.add_extra(writer.java(), record, record.name, [&](Draft& draft) {
    const TypePtr type = glue_type_of(record);
    const cpp::Expression peer = draft.add_new_peer();
    const auto calling = cpp::make(cpp::Temporary{named_type(functor->name), {peer}});
    const auto function = cpp::make(cpp::Conditional{
        peer, cpp::make(cpp::Temporary{type, {calling}}), cpp::make(cpp::Temporary{type, {}})});
    draft.routine.doc.lines = {
        "Makes an empty function or, in a subclass, one that calls its override of call."};
    draft.wrapper().subclass = functor;
    draft.construct(cpp::new_object(type, {function}),
                    transfer::Owned{tools.helpers.deleter(type)});
  });
}

void add_lambda_forms(const ContainerTools& tools, const ContainerWriter& writer,
                      const std::vector<Overload>& calls) {
  RoutineBinder& routines = tools.routines;
  const Record& record = writer.record();
  const TypePtr type = glue_type_of(record);
  JavaClass& java = writer.java();
  const OverridePlanner planner(signature_in(writer), writer.site(), tools.crossings);
  JavaOverride lambda{"call", {}};
  planner.add_overload(planner.natural_overload(), {ownership::kProcess, java.qualified_name},
                       lambda);
  if (lambda.methods.empty()) {
    throw Unbindable(SkipCode::UnsupportedSignature, "a lambda could not receive its arguments");
  }
  Override method = planner.cpp_half();
  method.name = "operator()";
  method.is_const = true;
  const auto functor =
      std::make_shared<const Subclass>(Subclass{"ib_lambda_of_" + java.key, "", {method}});

  const std::string interface = java.qualified_name + ".Callable";
  const Routine* constructor = routines.add_extra(java, record, record.name, [&](Draft& draft) {
    draft.construct(cpp::new_object(type, {add_lambda_parameter(interface, functor, draft)}),
                    transfer::Owned{tools.helpers.deleter(type)});
  });
  if (constructor == nullptr) return;
  routines.add_extra(java, record, "put", [&](Draft& draft) {
    draft.routine.role = Routine::Role::Chaining;
    const cpp::Expression self = draft.add_receiver(java, type);
    draft.wrapper().work = cpp::assign(self, add_lambda_parameter(interface, functor, draft));
  });

  JavaOverride overridden{"call", {}};
  const ResultKeeper keeper{ownership::kReceiver, java.qualified_name};
  for (const Overload& call : calls) planner.add_overload(call, keeper, overridden);
  if (add_extensible_constructor(tools, writer, functor) != nullptr) {
    java.as<PointerClass>().overrides = {functor, {std::move(overridden)}};
  }

  ClassTable& classes = tools.context.classes;
  JavaClass& callable = classes.add(CallableInterface{{functor, {std::move(lambda)}}}, "Callable",
                                    "", java.qualified_name);
  callable.order = record.order;
  classes.facts_of(java).callable = callable.qualified_name;
}

}  // namespace

void add_function_object(const ContainerTools& tools, ContainerWriter& writer,
                         bool is_constructible) {
  const Record& record = writer.record();
  writer.method("empty", truth_crossing(), {}, cpp::make(cpp::Prefix{"!", receiver_value()}));
  const char* member = "call";
  try {
    const Routine* call = add_call(tools, writer);
    member = "Callable";
    // Adding members moves the routine, so its overloads are copied.
    if (call != nullptr && is_constructible)
      add_lambda_forms(tools, writer, std::vector(call->overloads));
  } catch (const Unbindable& why) {
    tools.context.report.omitted("generated", record.qualified_name + "::" + member, record, why);
  }
}

}  // namespace infobind

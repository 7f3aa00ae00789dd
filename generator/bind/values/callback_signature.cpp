#include "generator/bind/values/callback_signature.h"

#include "generator/bind/link/c_signature.h"
#include "generator/bind/values/abi_shape.h"
#include "generator/bind/values/ownership_steps.h"
#include "generator/bind/values/signature.h"
#include "infomap/text.h"

namespace infobind {

CallbackClass plan_callback(const Crossing& result, const std::vector<std::string>& names,
                            const std::vector<Crossing>& parameters, const TypePtr& function,
                            bool may_throw, const Model& model) {
  CallbackClass callback;
  Routine& call = callback.call;
  call.name = "call";
  call.is_static = false;
  call.receiver = JavaValue{{}, transfer::Function{}};
  call.parameter_names = names;

  NativeFunction& native = call.native.emplace();
  native.implementation = PointedFunction{};
  native.result = result.native;
  std::string own_name = "function";
  while (contains(names, own_name)) own_name += '_';
  native.parameters.push_back(
      {NativeParameter::Role::Function,
       own_name,
       {Carrier::Address, Passing::Direct, function ? pointer_to(function) : nullptr}});

  Overload& overload = call.overloads.emplace_back();
  overload.result = result.lasting_form();
  callback.structs.push_back(abi_shape(result.native, model));
  for (size_t i = 0; i < names.size(); ++i) {
    overload.parameters.push_back(parameters[i].lasting_form());
    native.parameters.push_back({NativeParameter::Role::Argument, names[i], parameters[i].native});
    callback.structs.push_back(abi_shape(parameters[i].native, model));
  }

  const bool catches = may_throw && !(function && function->is_noexcept);
  if (catches) native.error_channel = ErrorChannel::Parameter;
  if (function && !is_directly_callable(native, *function)) {
    if (spell(*function).empty())
      throw Unbindable(SkipCode::UnnamedType, "glue cannot name its type");
    require_named_types(native, model.language);
    cpp::Expressions arguments = call_arguments(native, model.language == Language::Cpp);
    if (function->is_variadic) arguments.push_back(end_of_arguments());
    native.implementation = Wrapper{cpp::call(cpp::value(own_name), std::move(arguments))};
  } else if (catches) {
    call_by_address(native, cpp::raw(own_name));
  }
  complete_signature(native);
  plan_ownership(call, {}, "");
  return callback;
}

}  // namespace infobind

#include "generator/bind/containers/container_writer.h"

#include "generator/bind/routines/lifetimes.h"
#include "generator/plan/java_types.h"

namespace infobind {

using Transfer = JavaValue::Transfer;

Crossing ContainerWriter::parameter() const {
  JavaValue value{pointer_type(java_.qualified_name),
                  is_iterator_ ? Transfer::Iterator : Transfer::Copy};
  value.is_required = true;
  value.keep = is_iterator_ ? JavaValue::Keep::None : JavaValue::Keep::Same;
  return {{Carrier::Address, NativeValue::Passing::Referent, cpp_type_}, {value}, {}, {}};
}

Crossing ContainerWriter::owned() const {
  return owned_crossing(pointer_type(java_.qualified_name), cpp_type_, helpers_);
}

Crossing ContainerWriter::read(const Read& element) {
  Site site = site_;
  site.use = Site::Use::ToJava;
  if (element.is_taken) return crossings_.plan(*unqualified(*element.type), site);
  return crossings_.plan_in_place(without_reference(*element.type), site);
}

std::vector<JavaType> ContainerWriter::add(Draft draft, const std::vector<Argument>& arguments) {
  draft.routine.order = site_.order;
  draft.location = site_.location;
  for (const Argument& argument : arguments) {
    const auto* stored = std::get_if<Stored>(&argument.value);
    if (stored == nullptr) {
      draft.add_parameter(argument.name, std::get<Crossing>(argument.value));
      continue;
    }
    Crossing crossing = crossings_.plan(*stored->type, site_);
    const bool is_address = is_indirect(core_of(*stored->type));
    keep_stored(crossing, is_address ? JavaValue::Keep::Each : JavaValue::Keep::Same);
    draft.add_parameter(argument.name, std::move(crossing));
  }
  const Routine& routine = routines_.add(java_, draft);
  std::vector<JavaType> types{routine.overloads.front().result.type};
  for (const Overload& overload : routine.overloads) {
    if (!overload.parameters.empty()) types.push_back(overload.parameters.back().type);
  }
  return types;
}

std::vector<JavaType> ContainerWriter::method(const std::string& name, const Result& result,
                                              const std::vector<Argument>& arguments,
                                              const std::string& code) {
  try {
    Draft draft;
    draft.routine.name = name;
    draft.set_receiver(java_, cpp_type_);
    draft.routine.receiver->transfer = is_iterator_ ? Transfer::Iterator : Transfer::Self;
    if (const auto* element = std::get_if<Read>(&result)) {
      draft.set_result(read(*element));
      const bool is_in_place = core_of(*element->type).kind != Type::Kind::Pointer;
      if (is_in_place) draft.routine.tie = Routine::Tie::Part;
    } else if (const auto* crossing = std::get_if<Crossing>(&result)) {
      draft.set_result(*crossing);
      if (crossing->forms.front().transfer == Transfer::Owned)
        draft.routine.tie = Routine::Tie::FromReceiver;
    } else {
      draft.routine.role = Routine::Role::Chaining;
    }
    draft.expand(code);
    return add(std::move(draft), arguments);
  } catch (const Unbindable&) {
    return {};
  }
}

std::vector<JavaType> ContainerWriter::constructor(const std::vector<Argument>& arguments,
                                                   const std::string& code) {
  try {
    Draft draft;
    draft.expand("new " + cpp_type_ + code);
    draft.construct(helpers_.deleter(cpp_type_));
    return add(std::move(draft), arguments);
  } catch (const Unbindable&) {
    return {};
  }
}

}  // namespace infobind

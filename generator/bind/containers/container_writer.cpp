#include "generator/bind/containers/container_writer.h"

#include "generator/bind/routines/lifetimes.h"

namespace infobind {

Crossing size_crossing() {
  return number_crossing(primitive_type("long"), named_type("unsigned long long"));
}

Crossing truth_crossing() { return number_crossing(primitive_type("boolean"), named_type("bool")); }

ContainerWriter::ContainerWriter(const ContainerTools& tools, const Record& record, JavaClass& java)
    : tools_(tools),
      record_(record),
      java_(&java),
      type_(glue_type_of(record)),
      site_(site_at(record, Site::Use::Parameter, java.qualified_name)) {
  site_.name = "element";
  site_.has_glue = true;
}

ContainerWriter ContainerWriter::add_iterator_class() const {
  ClassTable& classes = tools_.context.classes;
  JavaClass& java = classes.add(PointerClass{}, "Iterator", "", java_->qualified_name);
  java.base = classes.facts_of(java).base = kPointerClass;
  java.order = record_.order;
  java.doc.lines = {"A place in the container. Adding or erasing elements ends it, as in C++."};

  ContainerWriter iterator = *this;
  iterator.java_ = &java;
  iterator.type_ = instance_of("infobind::cursor", type_);
  iterator.is_iterator_ = true;
  return iterator;
}

Crossing ContainerWriter::parameter() const {
  JavaValue value{.type = pointer_type(java_->qualified_name),
                  .transfer = transfer::Copy{},
                  .is_required = true};
  if (is_iterator_) value.transfer = transfer::Iterator{};
  return {.native = {Carrier::Address, Passing::Referent, type_},
          .forms = {value},
          .keep = is_iterator_ ? Keep::None : Keep::Same};
}

void ContainerWriter::set_result(const Result& result, Draft& draft) const {
  if (const auto* element = std::get_if<Read>(&result)) {
    Site site = site_;
    site.use = Site::Use::ToJava;
    const Type& type = *element->type;
    draft.set_result(element->is_taken
                         ? tools_.crossings.plan(*unqualified(type), site)
                         : tools_.crossings.plan_in_place(without_reference(type), site));
    if (core_of(type).kind != Type::Kind::Pointer) draft.lifetimes.tie = Tie::Part;
    return;
  }
  if (const auto* iterator = std::get_if<NewIterator>(&result)) {
    const ContainerWriter& writer = *iterator->writer;
    draft.set_result(owned_crossing(pointer_type(writer.java_->qualified_name), writer.type_,
                                    tools_.helpers.deleter(writer.type_, Support::Containers)));
  } else if (const auto* crossing = std::get_if<Crossing>(&result)) {
    draft.set_result(*crossing);
  } else {
    draft.routine.role = Routine::Role::Chaining;
  }
  if (draft.result.forms.front().is<transfer::Owned>()) draft.lifetimes.tie = Tie::FromReceiver;
}

void ContainerWriter::add_arguments(const std::vector<Argument>& arguments, Draft& draft) const {
  for (const Argument& argument : arguments) {
    const auto* stored = std::get_if<Stored>(&argument.value);
    if (stored == nullptr) {
      draft.add_parameter(argument.name, std::get<Crossing>(argument.value));
      continue;
    }
    Crossing crossing = tools_.crossings.plan(*stored->type, site_);
    keep_stored(crossing, is_indirect(core_of(*stored->type)) ? Keep::Each : Keep::Same);
    draft.add_parameter(argument.name, std::move(crossing));
  }
}

const Routine* ContainerWriter::method(const std::string& name, const Result& result,
                                       const std::vector<Argument>& arguments,
                                       const cpp::Expression& work,
                                       const cpp::Expression& fallback) {
  const auto fill = [&](Draft& draft) {
    draft.add_receiver(*java_, type_);
    if (is_iterator_) {
      draft.routine.receiver->transfer = transfer::Iterator{};
      draft.native.support.insert(Support::Containers);
    }
    set_result(result, draft);
    add_arguments(arguments, draft);
    draft.wrapper().work = work;
    if (fallback && !tools_.routines.can_link(draft)) draft.wrapper().work = fallback;
  };
  return tools_.routines.add_extra(*java_, record_, name, fill);
}

const Routine* ContainerWriter::constructor(const std::vector<Argument>& arguments,
                                            const cpp::Expressions& passed) {
  return tools_.routines.add_extra(*java_, record_, record_.name, [&](Draft& draft) {
    draft.construct(cpp::new_object(type_, passed), transfer::Owned{tools_.helpers.deleter(type_)});
    add_arguments(arguments, draft);
  });
}

}  // namespace infobind

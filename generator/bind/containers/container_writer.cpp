#include "generator/bind/containers/container_writer.h"

#include "generator/bind/routines/lifetimes.h"
#include "generator/bind/values/class_forms.h"
#include "generator/plan/variants.h"

namespace infobind {
namespace {

// Every method that only looks has a result, and one that gives an iterator has no argument.
bool changes_elements(const ContainerWriter::Result& result,
                      const std::vector<ContainerWriter::Argument>& arguments) {
  return match(
      result, [](const Crossing& plain) { return plain.native.carrier == Carrier::Void; },
      [](const ContainerWriter::Read& element) { return element.is_taken; },
      [](const ContainerWriter::Chain&) { return true; },
      [&](const ContainerWriter::NewIterator&) { return !arguments.empty(); });
}

}  // namespace

Crossing size_crossing() {
  return number_crossing(primitive_type("long"), named_type("unsigned long long"));
}

Crossing truth_crossing() { return number_crossing(primitive_type("boolean"), named_type("bool")); }

ContainerWriter::ContainerWriter(const ContainerTools& tools, const Record& record, JavaClass& java)
    : tools_(tools),
      record_(record),
      java_(&java),
      type_(glue_type_of(record)),
      site_(site_at(record, Site::Use::Parameter, java.qualified_name)),
      kind_(standard_template(record.template_name)) {
  site_.name = "element";
  site_.has_glue = true;
  site_.is_element = true;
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

void ContainerWriter::set_element_result(const Read& element, Draft& draft) const {
  Site site = site_;
  site.use = Site::Use::ToJava;
  const Type& type = *element.type;
  draft.set_result(element.is_taken
                       ? tools_.crossings.plan(*unqualified(type), site)
                       : tools_.crossings.plan_in_place(without_reference(type), site));
  narrow_result(type, tools_.context, draft.result);
  Lifetimes& lifetimes = draft.lifetimes;
  if (core_of(type).kind == Type::Kind::Pointer) {
    if (element.is_taken && draft.result.forms.front().type.form == JavaType::Form::Pointer)
      lifetimes.last_steps.emplace_back(ownership::Release{ownership::kResult});
    return;
  }
  lifetimes.is_part = true;
  add_copied_result(type, tools_.context.model, draft);
  const bool can_lose =
      kind_ != Standard::Array && kind_ != Standard::Pair && kind_ != Standard::Tuple;
  if (can_lose && draft.native.result.is(Passing::Referent)) {
    lifetimes.last_steps.emplace_back(
        ownership::Watch{tools_.helpers.finder("find_element", glue_type_of(record_)),
                         element.alternative, is_iterator_});
  }
}

void ContainerWriter::set_result(const Result& result, Draft& draft) const {
  if (const auto* element = std::get_if<Read>(&result)) return set_element_result(*element, draft);
  if (const auto* iterator = std::get_if<NewIterator>(&result)) {
    const ContainerWriter& writer = *iterator->writer;
    draft.set_result(owned_crossing(pointer_type(writer.java_->qualified_name), writer.type_,
                                    tools_.helpers.deleter(writer.type_, Support::Containers)));
    draft.lifetimes.last_steps = {ownership::Iterates{},
                                  ownership::Watch{tools_.helpers.finder("find_cursor", type_)}};
  } else if (const auto* crossing = std::get_if<Crossing>(&result)) {
    draft.set_result(*crossing);
  } else {
    draft.routine.role = Routine::Role::Chaining;
  }
}

void ContainerWriter::add_sibling(const std::string& name, const Sibling& sibling,
                                  Draft& draft) const {
  const ContainerWriter& writer = *sibling.writer;
  JavaValue value{.type = pointer_type(writer.java_->qualified_name),
                  .transfer = transfer::Copy{},
                  .is_writable = sibling.use == Sibling::Use::Swapped,
                  .is_required = true};
  if (writer.is_iterator_) value.transfer = transfer::Iterator{};
  const ownership::Party other = ownership::argument(draft.parameters.size());
  draft.add_parameter(name, {{Carrier::Address, Passing::Referent, writer.type_}, {value}});
  if (sibling.use == Sibling::Use::Read || !can_point(*record_.reach)) return;
  Retention same{.holder = ownership::kReceiver,
                 .source = other,
                 .what = Retention::What::SameAsSource,
                 .why = "it gets its elements"};
  if (sibling.use == Sibling::Use::Assigned) same.index.emplace();
  draft.lifetimes.retentions.push_back(same);
  std::swap(same.holder, same.source);
  if (sibling.use == Sibling::Use::Swapped) draft.lifetimes.retentions.push_back(same);
}

void ContainerWriter::add_element(const std::string& name, const Stored& stored,
                                  Draft& draft) const {
  Crossing crossing = tools_.crossings.plan(*stored.type, site_);
  if (stored.use == Stored::Use::Added || stored.use == Stored::Use::Assigned) {
    std::optional<std::vector<size_t>> index;
    if (stored.use == Stored::Use::Assigned) index.emplace();
    add_stored(name, std::move(crossing), *stored.type, index, tools_.context.model, draft);
    return;
  }
  drop_fleeting_forms(crossing);
  if (stored.use == Stored::Use::Erased && crossing.forms.front().is<transfer::Address>()) {
    draft.lifetimes.last_steps.emplace_back(
        ownership::Release{ownership::argument(draft.parameters.size())});
  }
  draft.add_parameter(name, std::move(crossing));
}

void ContainerWriter::add_arguments(const std::vector<Argument>& arguments, Draft& draft) const {
  for (const Argument& argument : arguments) {
    match(
        argument.value, [&](const Crossing& plain) { draft.add_parameter(argument.name, plain); },
        [&](const Stored& stored) { add_element(argument.name, stored, draft); },
        [&](const Sibling& sibling) { add_sibling(argument.name, sibling, draft); });
  }
}

void ContainerWriter::mark_change(Draft& draft) const {
  draft.lifetimes.changes_receiver = true;
  if (!is_iterator_ && (kind_ == Standard::Vector || kind_ == Standard::Deque))
    draft.lifetimes.first_steps.emplace_back(ownership::Rearranged{});
}

void ContainerWriter::add_clear(const std::string& name) {
  tools_.routines.add_extra(*java_, record_, name, [&](Draft& draft) {
    draft.wrapper().work = cpp::method(draft.add_receiver(*java_, type_), name);
    mark_change(draft);
    draft.lifetimes.last_steps.emplace_back(ownership::Release{.party = {}, .is_empty = true});
  });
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
    draft.lifetimes.changes_receiver = false;
    if (changes_elements(result, arguments)) mark_change(draft);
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

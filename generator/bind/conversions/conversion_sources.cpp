#include "generator/bind/conversions/conversion_sources.h"

#include "generator/bind/conversions/subtyping.h"
#include "generator/model/standard_library.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

bool can_construct(const RecordClass& entry, const Record& record, const ClassTable& classes) {
  if (entry.generated == nullptr || is_set(entry.rule->purify) || record.abilities.is_abstract ||
      overrides_of(*entry.generated) != nullptr) {
    return false;
  }
  // People may have written this very constructor.
  const std::string& java_class = entry.generated->qualified_name;
  return !classes.facts_of(java_class).written_methods.contains(simple_name(java_class));
}

// Whether a parameter stands for a value, and not for a pointer or for a copy that the call makes.
bool is_source_class(const JavaValue& value) {
  const auto* address = std::get_if<transfer::Address>(&value.transfer);
  return value.type.form == Form::Pointer &&
         (address != nullptr ? address->is_reference
                             : value.is<transfer::Copy, transfer::Whole, transfer::Shared>());
}

bool is_plain_source(const JavaValue& value, const NativeFunction& native) {
  if (value.type.form == Form::Array) return value.is<transfer::Text>();
  if (value.type.form != Form::Primitive) return value.type.form == Form::String;
  // A class that is made from a reference to a number may go on pointing to it.
  return std::ranges::none_of(native.parameters, [](const NativeParameter& parameter) {
    return parameter.role == NativeParameter::Role::Argument &&
           !parameter.value.is(Passing::Direct);
  });
}

// Two constructors had one Java signature, as those from an enum and from an int have. A Java
// number cannot tell which of them C++ would choose.
bool confuses_numbers(const Member& member) {
  const auto* routine = std::get_if<Routine>(&member);
  return routine != nullptr && routine->is_implicit && routine->role == Routine::Role::Factory &&
         is_number(routine->overloads.front().parameters.front().type);
}

void implement(const ImplicitConversion& conversion, JavaClass& source, ClassTable& classes) {
  source.as<PointerClass>().conversions.push_back(conversion);
  classes.add_implementer(conversion.interface, source);
}

void add_interface(JavaClass& target, std::vector<JavaClass*> sources, ClassTable& classes) {
  // Java refuses a class that implements an interface nested in itself.
  const JavaClass* outer = classes.generated(target.outer);
  const std::string prefix = outer != nullptr ? simple_name(outer->qualified_name) + "_" : "";
  JavaClass& interface =
      classes.add(ConvertibleInterface{target.qualified_name},
                  classes.caseless_name(prefix + simple_name(target.qualified_name) + "Like"), "");
  interface.order = target.order;
  sources.insert(sources.begin(), &target);
  for (JavaClass* source : sources)
    implement({interface.qualified_name, target.qualified_name}, *source, classes);
  std::vector<JavaType>& types = classes.facts_of(target).implicit_sources;
  types.insert(types.begin(), pointer_type(interface.qualified_name));
}

void add_sources_of(JavaClass& target, ClassTable& classes) {
  const JavaType own_type = pointer_type(target.qualified_name);
  std::vector<JavaClass*> source_classes;
  for (const Member& member : target.members) {
    const auto* routine = std::get_if<Routine>(&member);
    if (routine == nullptr || !routine->is_implicit || !is_constructor(*routine) ||
        routine->is_protected) {
      continue;
    }
    for (const Overload& overload : routine->overloads) {
      const JavaValue& value = overload.parameters.front();
      JavaClass* source = is_source_class(value) ? classes.generated(value.type.name) : nullptr;
      if (is_plain_source(value, *routine->native)) {
        classes.facts_of(target).implicit_sources.push_back(value.type);
      } else if (source != nullptr && source->is<PointerClass>() && !source->written &&
                 !is_subtype(value.type, own_type, classes.shared())) {
        source_classes.push_back(source);
      }
    }
  }
  if (std::ranges::any_of(target.members, confuses_numbers))
    std::erase_if(classes.facts_of(target).implicit_sources, is_number);
  if (!source_classes.empty()) add_interface(target, std::move(source_classes), classes);
}

// A parent's class can gain no constructor, so its cast constructor is led to the conversion.
void add_route_to_parent(const Conversion& conversion, const BindContext& context,
                         FunctionBinder& functions) {
  JavaClass& source = *context.records.at(conversion.from).generated;
  const std::string& target = context.records.at(conversion.to).qualified_name;
  source.as<PointerClass>().routes.push_back(
      {target, functions.bind_conversion_in_source(conversion).name});
  const std::vector<JavaType>& known = context.classes.facts_of(target).implicit_sources;
  if (conversion.is_implicit && !known.empty() && known.front().form == Form::Pointer)
    implement({known.front().name, target}, source, context.classes);
}

void add_conversion(const Conversion& conversion, const BindContext& context,
                    FunctionBinder& functions) {
  const RecordClass& source = context.records.at(conversion.from);
  const RecordClass& target = context.records.at(conversion.to);
  if (target.generated != nullptr) {
    const Function* origin = conversion.function;
    if ((origin == nullptr || origin->role != Function::Role::Constructor) &&
        !source.qualified_name.empty() &&
        can_construct(target, context.model.records[conversion.to], context.classes)) {
      functions.bind_conversion(conversion);
    }
  } else if (source.generated != nullptr && target.written == nullptr &&
             !context.classes.facts_of(target.qualified_name).base.empty()) {
    add_route_to_parent(conversion, context, functions);
  }
}

}  // namespace

void add_converting_constructors(const BindContext& context, FunctionBinder& functions) {
  for (size_t i = 0; i < context.model.records.size(); ++i) {
    JavaClass* java = context.records.at(i).generated;
    if (java == nullptr) continue;
    java->as<PointerClass>().is_made_from_any =
        std::ranges::count(context.model.records[i].conversion_templates, "",
                           &ConversionTemplate::other) > 0;
  }
  for (const Conversion& conversion : context.conversions.all()) {
    const Function* origin = conversion.function;
    const Record& to = context.model.records[conversion.to];
    // From a base, Java's constructor is the downcast.
    if ((origin != nullptr && origin->role != Function::Role::Constructor &&
         is_set(functions.rule_of(*origin).skip)) ||
        is_container(to) || derives_from(conversion.to, conversion.from, context.model)) {
      continue;
    }
    try {
      add_conversion(conversion, context, functions);
    } catch (const Unbindable& why) {
      // A template that does not fit has declared nothing, and a clash means that it exists.
      if (origin == nullptr || why.code == SkipCode::NameClash) continue;
      const std::string& from = context.model.records[conversion.from].qualified_name;
      context.report.omitted("conversion", from + " to " + to.qualified_name, *origin, why);
    }
  }
}

void add_implicit_sources(Plan& plan, ClassTable& classes) {
  // The interfaces join the list meanwhile.
  const size_t count = plan.classes.size();
  for (size_t i = 0; i < count; ++i) {
    JavaClass& java = plan.classes[i];
    const Overrides* overrides = overrides_of(java);
    if (java.is<PointerClass>() && (overrides == nullptr || !overrides->is_abstract))
      add_sources_of(java, classes);
  }
}

}  // namespace infobind

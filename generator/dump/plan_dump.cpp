#include "generator/dump/plan_dump.h"

#include <fmt/core.h>

#include "generator/dump/outline.h"
#include "generator/dump/plan_words.h"
#include "generator/dump/step_words.h"
#include "generator/emit/c_expression.h"
#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

void add_native(Outline& out, const NativeFunction& native) {
  out.section({"native", native.name}, [&] {
    for (const NativeParameter& parameter : native.parameters) out.line({words_for(parameter)});
    out.line({"returns:", words_for(native.result)});
    out.line({match(
        native.implementation, [&](const Wrapper&) { return "wrapper: " + work_text(native, {}); },
        [](const LibraryFunction&) { return std::string("no wrapper: the library's function"); },
        [](const PointedFunction&) { return std::string("no wrapper: the function pointer"); })});
    if (!native.needs.empty()) out.line({"needs:", join(native.needs, " ")});
    std::vector<std::string> support{"support:"};
    for (const Support file : native.support) support.push_back(words_for(file));
    if (!native.support.empty()) out.line(support);
  });
}

void add_overload(Outline& out, const Overload& overload, const std::vector<std::string>& names) {
  out.section({"overload", word_if(overload.is_staged, "staged"),
               word_if(overload.is_critical, "critical")},
              [&] {
                for (size_t i = 0; i < names.size(); ++i)
                  out.line({names[i] + ":", words_for(overload.parameters[i])});
                out.line({"returns:", words_for(overload.result)});
                for (const ownership::Step& step : overload.ownership)
                  out.line({"then", words_for(step, names)});
              });
}

void add_converting_overload(Outline& out, const ConvertingOverload& overload) {
  std::vector<std::string> words{"converts to overload", std::to_string(overload.target), "from"};
  for (const ConvertingOverload::Parameter& parameter : overload.parameters)
    words.push_back(simple_name(parameter.type) + word_if(parameter.is_closed, " (closed)"));
  out.line(words);
}

std::string routine_word(const Routine& routine) {
  switch (routine.role) {
    case Routine::Role::Constructor:
      return "constructor";
    case Routine::Role::Forwarder:
      return "forwarding-constructor";
    case Routine::Role::Allocator:
      return "allocator " + routine.name;
    case Routine::Role::Factory:
      return "factory " + routine.name;
    default:
      return "method " + routine.name + word_if(routine.is_static, " static") +
             word_if(routine.role == Routine::Role::Chaining, " chaining");
  }
}

void add_routine(Outline& out, const Routine& routine) {
  out.section({routine_word(routine), word_if(routine.is_protected, "protected")}, [&] {
    for (const Overload& overload : routine.overloads)
      add_overload(out, overload, routine.parameter_names);
    for (const ConvertingOverload& overload : routine.converting_overloads)
      add_converting_overload(out, overload);
    if (routine.native) add_native(out, *routine.native);
    if (routine.deleter) add_native(out, *routine.deleter);
  });
}

void add_accessor(Outline& out, const Accessor& accessor) {
  const char* way = match(
      accessor.reach, [](const reach::Number&) { return "number"; },
      [](const reach::Pointer&) { return "pointer"; },
      [](const reach::PointerElement&) { return "pointer-element"; },
      [](const reach::View&) { return "view"; }, [](const reach::Compiled&) { return "compiled"; });
  out.section({"accessor", accessor.name, word_if(accessor.is_static, "static"),
               setting("setter", accessor.setter), way, "of", accessor.designator + ":",
               simple_name(accessor.read.type)},
              [&] {
                for (const NativeFunction* native : natives_of(accessor)) add_native(out, *native);
              });
}

void add_member(Outline& out, const Member& member) {
  match(
      member, [&](const Routine& routine) { add_routine(out, routine); },
      [&](const Accessor& accessor) { add_accessor(out, accessor); },
      [&](const ConstantField& field) {
        out.line({"constant", field.name, simple_name(field.type), constant_word(field.value)});
      },
      [&](const Refusal& refusal) { out.line({"refusal", refusal.name}); },
      [&](const AddressAccessor& accessor) { out.line({"address-accessor", accessor.name}); },
      [&](const WrittenText&) { out.line({"written-text"}); });
}

void add_overrides(Outline& out, const Overrides& overrides) {
  for (size_t i = 0; i < overrides.methods.size(); ++i) {
    const Override& cpp_half = overrides.subclass->methods[i];
    out.section(
        {"override", overrides.methods[i].name, setting("fallback", cpp_half.fallback_class)}, [&] {
          std::vector<std::string> names;
          for (const Override::Argument& argument : cpp_half.arguments) {
            names.push_back(fmt::format("arg{}", names.size()));
            out.line({"passes", names.back() + ":", words_for(argument.value),
                      word_if(argument.written_back.has_value(), "written-back")});
          }
          out.line({"receives:", words_for(cpp_half.result)});
          for (const JavaOverride::Method& method : overrides.methods[i].methods)
            add_overload(out, method.overload, names);
        });
  }
}

void add_base_cast(Outline& out, const std::string& direction, const BaseCast& cast) {
  out.line({direction, cast.base_class, cast.helper.value_or(""),
            word_if(cast.is_impossible, "impossible")});
}

void add_details_of_kind(Outline& out, const JavaClass& java) {
  if (const Layout* layout = layout_of(java)) {
    std::vector<std::string> words{"layout", "'" + spell(*layout->type) + "'"};
    for (const Layout::Entry& entry : layout->entries) words.push_back(entry.designator);
    out.line(words);
  }
  if (const auto* pointer = std::get_if<PointerClass>(&java.kind)) {
    if (pointer->is_constructible) out.line({"plain-constructors"});
    if (pointer->is_smart_pointer) out.line({"smart-pointer"});
    if (pointer->container) out.line({"container"});
    for (const ImplicitConversion& conversion : pointer->conversions)
      out.line({"converts-to", conversion.target});
    if (pointer->upcast) add_base_cast(out, "upcast-to", *pointer->upcast);
    for (const BaseCast& cast : pointer->downcasts) add_base_cast(out, "downcast-from", cast);
    for (const CastRoute& route : pointer->routes)
      out.line({"cast-to", route.target, "by", route.method});
    if (pointer->is_made_from_any) out.line({"made-from-any"});
  }
  if (const Overrides* overrides = overrides_of(java)) add_overrides(out, *overrides);
  if (java.is<CallbackClass>()) add_routine(out, java.as<CallbackClass>().call);
  if (java.is<NativesClass>()) {
    for (const NativeFunction* native : natives_of(java)) add_native(out, *native);
  }
}

std::string kind_word(const ClassKind& kind) {
  return match(
      kind, [](const GlobalClass&) { return "global-class"; },
      [](const GlobalPart&) { return "global-part"; },
      [](const PointerClass&) { return "pointer-class"; },
      [](const CallbackClass&) { return "callback-class"; },
      [](const CallbackAlias&) { return "callback-alias"; },
      [](const EnumClass&) { return "enum-class"; },
      [](const CallableInterface&) { return "callable-interface"; },
      [](const ConvertibleInterface&) { return "convertible-interface"; },
      [](const WrittenClass&) { return "written-class"; },
      [](const NativesClass&) { return "natives-class"; });
}

}  // namespace

std::string dump_plan(const Plan& plan) {
  Outline out;
  out.line({"library", plan.library, setting("includes", join(plan.includes, ",")),
            setting("defines", join(plan.defines, ",")),
            setting("preloads", join(plan.preloads, ","))});
  for (const auto& [mangled, plain] : plan.c_symbols) out.line({"c-symbol", mangled, plain});
  for (const std::string& symbol : plan.optional_symbols) out.line({"optional-symbol", symbol});
  for (const ExceptionMapping& mapping : plan.exceptions)
    out.line({"exception", spell(*mapping.type), mapping.java_class});

  for (const JavaClass& java : plan.classes) {
    out.section({kind_word(java.kind), java.qualified_name, setting("extends", java.base)}, [&] {
      add_details_of_kind(out, java);
      for (const Member& member : java.members) add_member(out, member);
    });
  }
  return out.text();
}

}  // namespace infobind

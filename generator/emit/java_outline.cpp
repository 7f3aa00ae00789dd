#include "generator/emit/java_outline.h"

#include <fmt/core.h>

#include "generator/emit/java_accessor.h"
#include "generator/emit/java_class.h"
#include "generator/emit/java_container.h"
#include "generator/emit/java_method.h"
#include "generator/emit/java_upcall.h"
#include "generator/emit/java_values.h"
#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Lines = std::vector<std::string>;

std::string top_level_class_of(const JavaClass& java, const Plan& plan) {
  const auto outer = std::ranges::find(plan.classes, java.outer, &JavaClass::qualified_name);
  return outer == plan.classes.end() ? java.qualified_name : top_level_class_of(*outer, plan);
}

std::string signature_line(const MemberHead& head, const std::string& result_and_name,
                           const Lines& parameters) {
  return modifiers_of(head) + result_and_name + "(" + join(parameters, ", ") + ")";
}

Lines overload_lines(const Routine& routine, const JavaClass& java, JavaImports& imports) {
  Lines lines;
  for (const Overload& overload : routine.overloads) {
    lines.push_back(signature_line(routine, result_and_name(routine, overload, java, imports),
                                   parameter_declarations(routine, overload, imports)));
  }
  for (const ConvertingOverload& overload : routine.converting_overloads) {
    const Overload& target = routine.overloads[overload.target];
    lines.push_back(signature_line(routine, result_and_name(routine, target, java, imports),
                                   parameter_declarations(routine, overload, imports)));
  }
  return lines;
}

Lines accessor_lines(const Accessor& accessor, const JavaClass& java, JavaImports& imports) {
  Lines parameters = index_parameters(accessor);
  Lines lines{signature_line(accessor, imports.refer(accessor.read.type) + " " + accessor.name,
                             parameters)};
  if (accessor.setter.empty()) return lines;
  parameters.push_back(parameter_declaration(accessor.write.type, "value", imports));
  const std::string result = accessor.is_static ? "void" : imports.refer(java.qualified_name);
  lines.push_back(signature_line(accessor, result + " " + accessor.setter, parameters));
  return lines;
}

Lines lines_of(const Member& member, const JavaClass& java, JavaImports& imports) {
  return match(
      member, [&](const Routine& routine) { return overload_lines(routine, java, imports); },
      [&](const Accessor& accessor) { return accessor_lines(accessor, java, imports); },
      [&](const ConstantField& field) {
        return Lines{java.is<EnumClass>()
                         ? field.name
                         : modifiers_of(field) + constant_declaration(field, java, imports)};
      },
      [&](const AddressAccessor& accessor) {
        const std::array<std::string, 3> heads{
            "Pointer get()", simple_name(java.qualified_name) + " put(Pointer function)",
            "void " + accessor.name + "()"};
        return Lines{modifiers_of(accessor) + heads.at(static_cast<size_t>(accessor.role))};
      },
      [](const Refusal& refusal) { return Lines{modifiers_of(refusal) + refusal.signature}; },
      [](const WrittenText& written) { return Lines{written.text}; });
}

// What the class's template gives it.
Lines lines_of_kind(const JavaClass& java, JavaImports& imports) {
  if (java.is<CallableInterface>()) return {lambda_declaration(java, imports)};
  if (java.written && java.is<CallbackClass>())
    return overload_lines(java.as<CallbackClass>().call, java, imports);
  if (java.written || !java.is<PointerClass, CallbackClass, CallbackAlias>()) return {};
  const std::string name = simple_name(java.qualified_name);
  Lines lines{fmt::format("public {}(Pointer p)", name)};
  const auto* pointer = std::get_if<PointerClass>(&java.kind);
  if (pointer == nullptr) {
    lines.push_back(fmt::format("protected {}()", name));
    if (java.is<CallbackClass>())
      append(lines, overload_lines(java.as<CallbackClass>().call, java, imports));
    return lines;
  }

  if (pointer->is_constructible) lines.push_back(fmt::format("public {}()", name));
  if (pointer->is_constructible && pointer->has_size)
    lines.push_back(fmt::format("public {}(long size)", name));
  if (pointer->has_size) {
    append(lines, {fmt::format("public {} position(long position)", name),
                   fmt::format("public {} getPointer(long index)", name)});
  }
  if (pointer->layout) lines.emplace_back("public int sizeof()");
  if (pointer->container) append(lines, container_outline(java, imports));
  return lines;
}

}  // namespace

std::vector<std::string> outline_of(const Plan& plan, const JavaClass& java,
                                    const std::optional<std::set<size_t>>& orders) {
  const auto is_wanted = [&](const Member& member) {
    return !orders || orders->contains(head_of(member).order);
  };
  if (orders && std::ranges::none_of(java.members, is_wanted)) return {};

  const DeclaredNames declared(plan);
  JavaImports imports(declared, top_level_class_of(java, plan));
  Lines lines = orders ? Lines{} : lines_of_kind(java, imports);
  for (const Member& member : java.members) {
    if (is_wanted(member)) append(lines, lines_of(member, java, imports));
  }
  for (std::string& line : lines) line = indented(line, 2);
  lines.insert(lines.begin(), java.written ? java.written->head : class_declaration(java, imports));
  return lines;
}

}  // namespace infobind

#include "generator/emit/java_container.h"

#include <fmt/core.h>

#include "generator/emit/java_pairs.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Walk = ContainerApi::Walk;

std::string boxed(const JavaType& type, JavaImports& imports) {
  if (type.form != JavaType::Form::Primitive || !type.enum_class.empty())
    return imports.refer(type);
  const std::string name = type.name == "int"    ? "Integer"
                           : type.name == "char" ? "Character"
                                                 : capitalized(type.name);
  return imports.refer("java.lang." + name);
}

std::string element_of(const ContainerApi& api, JavaImports& imports) {
  if (api.walk != Walk::ByEntry) return boxed(api.reads[0], imports);
  return fmt::format("java.util.Map.Entry<{}, {}>", boxed(api.reads[0], imports),
                     boxed(api.reads[1], imports));
}

std::string array_item_of(const ContainerApi& api, JavaImports& imports) {
  return api.inner_reads.empty() ? imports.refer(api.reads[0])
                                 : imports.refer(api.inner_reads[0]) + "[]";
}

// "new int[n][]" for the element type "int[]".
std::string new_array(const std::string& element, const std::string& length) {
  const size_t brackets = std::min(element.find('['), element.size());
  return fmt::format("new {}[{}]{}", element.substr(0, brackets), length, element.substr(brackets));
}

}  // namespace

std::string iterable_of(const ContainerApi& api, JavaImports& imports) {
  if (api.walk == Walk::None) return "";
  return imports.refer("java.lang.Iterable") + "<" + element_of(api, imports) + ">";
}

std::string container_text(const JavaClass& java, JavaImports& imports) {
  const ContainerApi& api = *java.as<PointerClass>().container;
  std::map<std::string, std::string> values{{"name", simple_name(java.qualified_name)},
                                            {"is_constructible", flag(api.is_constructible)},
                                            {"is_alias", flag(api.walk == Walk::None)}};
  std::vector<std::string> parts;
  for (const JavaType& type : api.writes) {
    values["Written"] = imports.refer(type);
    // Java would otherwise take one such object for a Pointer to cast or to copy bytes from.
    const bool takes_one = type.form == JavaType::Form::Pointer
                               ? type.name != kPointerClass && type.name != java.qualified_name
                               : api.takes_one_value && type.form != JavaType::Form::Array;
    values["puts_one"] = flag(takes_one);
    values["is_made_of_one"] =
        flag(takes_one && values["Written"] != "int" && values["Written"] != "long");
    values["through_swap"] =
        flag(type.form == JavaType::Form::Pointer && api.can_swap && api.is_constructible);
    parts.push_back(render("container_fill", values));
  }
  if (api.walk == Walk::None) return join(parts, "\n\n");

  const bool is_nested = !api.inner_reads.empty();
  for (const JavaType& type : api.inner_writes) {
    values["Written"] = imports.refer(type);
    parts.push_back(render("container_nested_put", values));
  }
  append(parts, pair_members(java, imports));
  const std::string read = imports.refer(api.reads[0]);
  const std::string item = array_item_of(api, imports);
  values.insert(
      {{"Element", element_of(api, imports)},
       {"Read", read},
       {"Item", item},
       {"new_array", new_array(item, imports.internal("Elements") + ".arrayLength(size())")},
       {"Inner", is_nested ? imports.refer(api.inner_reads[0]) : ""},
       {"by_index", flag(api.walk == Walk::ByIndex)},
       {"by_entry", flag(api.walk == Walk::ByEntry)},
       {"has_text", api.has_text ? "true" : "false"},
       {"Elements", imports.internal("Elements")},
       {"Override", imports.refer("java.lang.Override")},
       {"String", imports.refer("java.lang.String")}});
  parts.push_back(render("container", values));
  return join(parts, "\n\n");
}

std::vector<std::string> container_outline(const JavaClass& java, JavaImports& imports) {
  const ContainerApi& api = *java.as<PointerClass>().container;
  const std::string name = simple_name(java.qualified_name);
  std::vector<std::string> lines;
  for (const JavaType& type : api.writes) {
    const std::string parameters = "(" + imports.refer(type) + "... array)";
    if (api.is_constructible) lines.push_back("public " + name + parameters);
    if (api.walk != Walk::None) lines.push_back("public " + name + " put" + parameters);
  }
  if (api.walk == Walk::None) return lines;
  if (api.walk != Walk::ByEntry)
    lines.push_back("public " + array_item_of(api, imports) + "[] get()");
  lines.push_back("public java.util.Iterator<" + element_of(api, imports) + "> iterator()");
  return lines;
}

}  // namespace infobind

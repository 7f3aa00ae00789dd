#include "generator/emit/java_casts.h"

#include <fmt/core.h>

#include "generator/emit/java_values.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string opening(JavaImports& imports) {
  return "@" + imports.refer("java.lang.Override") + "\nprotected ";
}

std::string type_parameter(JavaImports& imports) {
  return imports.refer("java.lang.Class") + "<?> type$";
}

std::string upcast_text(const PointerClass& pointer, JavaImports& imports) {
  std::string text;
  std::string above = imports.native(*pointer.upcast->helper) + "(address$)";
  if (pointer.is_smart_pointer) {
    text =
        method_text(opening(imports), "long held$", {"long address$"}, {"return " + above + ";"}) +
        "\n\n" + method_text(opening(imports), "int heldSize$", {}, {"return super.sizeof();"}) +
        "\n\n";
    above = imports.internal("Casts") + ".held(this, address$)";
  }
  return text + method_text(opening(imports), "long castTo$",
                            {type_parameter(imports), "long address$"},
                            {fmt::format("if (!type$.isAssignableFrom({}.class)) return address$;",
                                         imports.refer(pointer.upcast->base_class)),
                             fmt::format("return super.castTo$(type$, {});", above)});
}

std::string downcasts_text(const JavaClass& java, JavaImports& imports) {
  const auto& pointer = java.as<PointerClass>();
  const std::string casts = imports.internal("Casts");
  std::vector<std::string> statements;
  for (const BaseCast& cast : pointer.downcasts) {
    const std::string base = imports.refer(cast.base_class);
    std::string address = fmt::format("{}.to({}.class, base$, address$)", casts, base);
    if (cast.helper) address = imports.native(*cast.helper) + "(" + address + ")";
    if (cast.is_impossible) address = casts + ".impossible(base$, getClass())";
    statements.push_back(
        fmt::format("if (base$ instanceof {}) {{\n  return {};\n}}", base, address));
  }
  if (pointer.is_made_from_any) {
    statements.push_back(fmt::format("{}.refuseConversion(base$, {}.class, getClass());", casts,
                                     imports.refer(java.qualified_name)));
  }
  statements.emplace_back("return address$;");
  return method_text(opening(imports), "long castFrom$",
                     {imports.internal("Handle") + " base$", "long address$"}, statements);
}

std::string routes_text(const PointerClass& pointer, JavaImports& imports) {
  std::vector<std::string> statements;
  statements.reserve(pointer.routes.size() + 1);
  for (const CastRoute& route : pointer.routes) {
    statements.push_back(fmt::format("if ({}.names(type$, {}.class)) return {}();",
                                     imports.internal("Casts"), imports.refer(route.target),
                                     route.method));
  }
  statements.emplace_back("return super.toward$(type$);");
  return method_text(opening(imports), imports.internal("Handle") + " toward$",
                     {type_parameter(imports)}, statements);
}

}  // namespace

std::string casts_text(const JavaClass& java, JavaImports& imports) {
  const auto& pointer = java.as<PointerClass>();
  std::vector<std::string> methods;
  if (pointer.upcast) methods.push_back(upcast_text(pointer, imports));
  if (!pointer.downcasts.empty() || pointer.is_made_from_any)
    methods.push_back(downcasts_text(java, imports));
  if (!pointer.routes.empty()) methods.push_back(routes_text(pointer, imports));
  return join(methods, "\n\n");
}

}  // namespace infobind

#include "generator/emit/java_casts.h"

#include <fmt/core.h>

#include "generator/emit/java_values.h"
#include "infomap/text.h"

namespace infobind {

std::string casts_text(const JavaClass& java, JavaImports& imports) {
  const auto& pointer = java.as<PointerClass>();
  const std::string opening = "@" + imports.refer("java.lang.Override") + "\nprotected ";
  std::vector<std::string> methods;
  const std::string casts = imports.internal("Casts");
  if (pointer.upcast) {
    std::string above = imports.helper(*pointer.upcast->helper) + "(address$)";
    if (pointer.is_smart_pointer) {
      methods.push_back(
          method_text(opening, "long held$", {"long address$"}, {"return " + above + ";"}));
      methods.push_back(method_text(opening, "int heldSize$", {}, {"return super.sizeof();"}));
      above = casts + ".held(this, address$)";
    }
    methods.push_back(method_text(
        opening, "long castTo$", {imports.refer("java.lang.Class") + "<?> type$", "long address$"},
        {fmt::format("if (!type$.isAssignableFrom({}.class)) return address$;",
                     imports.refer(pointer.upcast->base_class)),
         fmt::format("return super.castTo$(type$, {});", above)}));
  }
  std::vector<std::string> statements;
  for (const BaseCast& cast : pointer.downcasts) {
    const std::string base = imports.refer(cast.base_class);
    std::string address = fmt::format("{}.to({}.class, base$, address$)", casts, base);
    if (cast.helper) address = imports.helper(*cast.helper) + "(" + address + ")";
    if (cast.is_impossible) address = casts + ".impossible(base$, getClass())";
    statements.push_back(
        fmt::format("if (base$ instanceof {}) {{\n  return {};\n}}", base, address));
  }
  if (!statements.empty()) {
    statements.emplace_back("return address$;");
    methods.push_back(method_text(opening, "long castFrom$",
                                  {imports.internal("Handle") + " base$", "long address$"},
                                  statements));
  }
  return join(methods, "\n\n");
}

}  // namespace infobind

#include "generator/emit/java_natives.h"

#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string declaration(const NativeFunction& native, const NativeVariant& variant,
                        JavaImports& imports) {
  constexpr size_t kMargin = 4;
  std::vector<std::string> parameters;
  for (const NativeSlot& slot : variant.slots) {
    const NativeParameter& parameter = *slot.parameter;
    parameters.push_back(
        slot.is_array ? imports.refer("java.lang.Object") + " " + parameter.name + "$array"
                      : primitive_of(parameter.value.carrier) + " " + java_name_of(parameter));
  }
  return wrapped_call(
      "public native " + primitive_of(returned_carrier(native)) + " " + variant.java_name,
      parameters, ";", kMargin);
}

}  // namespace

std::string group_class_text(int number, const std::vector<const NativeFunction*>& natives,
                             const std::string& binding, JavaImports& imports) {
  std::vector<std::string> declarations;
  for (const NativeFunction* native : natives) {
    for (const NativeVariant& variant : variants_of(*native))
      declarations.push_back(declaration(*native, variant, imports));
  }
  return render("native_group", {{"name", group_class_name(number)},
                                 {"number", std::to_string(number)},
                                 {"binding", binding},
                                 {"MethodHandles", imports.refer("java.lang.invoke.MethodHandles")},
                                 {"natives", join(declarations, "\n")}});
}

}  // namespace infobind

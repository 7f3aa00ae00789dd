#include "generator/parse/conversion_templates.h"

#include <re2/re2.h>

#include <algorithm>

#include "generator/parse/record_traits.h"

namespace infobind {
namespace {

// "std::vector" for "const std::vector<T>&". Empty for a type that is not of such a form.
std::string template_behind(CXType type) {
  type = clang_getCanonicalType(type);
  if (type.kind == CXType_LValueReference) type = clang_getPointeeType(type);
  const CXCursor declaration = clang_getTypeDeclaration(type);
  return declaration.kind == CXCursor_ClassTemplate ? qualified_name_of(declaration) : "";
}

// As "const T&" or "Args&&..." is in a template that declares that name.
bool is_own_parameter(CXType type, CXCursor function_template) {
  static const RE2 kBare(R"((?:const |volatile )*([\w:]+)[ &.]*)");
  std::string name;
  if (!RE2::FullMatch(take(clang_getTypeSpelling(type)), kBare, &name)) return false;
  return name == "auto" || std::ranges::any_of(children_of(function_template), [&](CXCursor child) {
           return child.kind == CXCursor_TemplateTypeParameter && name_of(child) == name;
         });
}

CXType type_taken_by(CXCursor constructor) {
  const std::vector<CXCursor> parameters = parameters_of(constructor);
  const bool needs_more =
      parameters.size() > 1 &&
      clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parameters[1])) != 0;
  return parameters.empty() || needs_more ? CXType{} : clang_getCursorType(parameters[0]);
}

}  // namespace

std::vector<ConversionTemplate> conversion_templates_of(CXCursor definition) {
  std::vector<ConversionTemplate> found;
  for (const CXCursor& member : children_of(definition)) {
    if (member.kind != CXCursor_FunctionTemplate || is_hidden(member)) continue;
    const CXCursorKind kind = clang_getTemplateCursorKind(member);
    if (kind != CXCursor_Constructor && kind != CXCursor_ConversionFunction) continue;
    const bool is_constructor = kind == CXCursor_Constructor;
    const CXType type = is_constructor ? type_taken_by(member) : clang_getCursorResultType(member);
    std::string other = template_behind(type);
    if (other.empty() && !(is_constructor && is_own_parameter(type, member))) continue;
    // A canonical type spells a parameter by the depth of its template.
    const bool passes_arguments_on =
        definition.kind == CXCursor_ClassTemplate &&
        bare_spelling(type).find("type-parameter-0-") != std::string::npos;
    found.push_back({std::move(other), is_constructor, clang_CXXMethod_isExplicit(member) != 0,
                     passes_arguments_on});
  }
  return found;
}

std::string template_printed_by(CXCursor function_template) {
  const std::vector<CXCursor> parameters = parameters_of(function_template);
  if (name_of(function_template) != "operator<<" || parameters.size() != 2) return "";
  const CXType stream =
      clang_getPointeeType(clang_getCanonicalType(clang_getCursorType(parameters[0])));
  const bool is_stream =
      qualified_name_of(clang_getTypeDeclaration(stream)) == "std::basic_ostream";
  return is_stream ? template_behind(clang_getCursorType(parameters[1])) : "";
}

}  // namespace infobind

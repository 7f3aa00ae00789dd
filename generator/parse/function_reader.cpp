#include "generator/parse/function_reader.h"

#include <re2/re2.h>

#include "generator/parse/default_argument.h"
#include "generator/parse/symbol_graph.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr std::string_view kLifetimeBound = "lifetimebound";

// libclang does not expose this attribute, but it prints it.
void mark_nonnull(CXCursor function, Function::Role role, std::vector<Parameter>& parameters) {
  // The attribute counts from 1, and counts `this` where there is one.
  const size_t first = role == Function::Role::Free || role == Function::Role::Static ? 1 : 2;
  static const RE2 kAttribute(R"((?:__attribute__\(\(|gnu::)nonnull(?:\(([\d, ]*)\))?)");
  if (clang_Cursor_hasAttrs(function) == 0) return;
  const std::string text = printed(function, CXPrintingPolicy_TerseOutput);

  re2::StringPiece rest(text);
  std::string listed;
  while (RE2::FindAndConsume(&rest, kAttribute, &listed)) {
    // Inside the parameter list, the attribute speaks for one parameter alone.
    const std::string_view before(text.data(), static_cast<size_t>(rest.data() - text.data()));
    const auto depth = std::ranges::count(before, '(') - std::ranges::count(before, ')');
    if (depth > 2) continue;
    const std::vector<std::string> positions = split(replace_all(listed, " ", ""), ',');
    for (size_t i = 0; i < parameters.size(); ++i) {
      parameters[i].nonnull |= listed.empty() || contains(positions, std::to_string(first + i));
    }
  }
}

void mark_lifetime_bound(CXCursor function, std::vector<Parameter>& parameters) {
  const std::vector<CXCursor> declared = parameters_of(function);
  for (size_t i = 0; i < std::min(declared.size(), parameters.size()); ++i) {
    parameters[i].is_lifetime_bound =
        clang_Cursor_hasAttrs(declared[i]) != 0 &&
        printed(declared[i], CXPrintingPolicy_SuppressInitializers).find(kLifetimeBound) !=
            std::string::npos;
  }
}

// An instance's default arguments show only on its pattern.
void mark_defaults(CXCursor function, std::vector<Parameter>& parameters) {
  const CXCursor pattern = clang_getSpecializedCursorTemplate(function);
  const std::vector<CXCursor> declared =
      parameters_of(clang_Cursor_isNull(pattern) == 0 ? pattern : function);
  // Counting from the end skips what a pack expanded to.
  for (size_t i = 1; i <= std::min(declared.size(), parameters.size()); ++i) {
    const CXCursor value = clang_Cursor_getVarDeclInitializer(declared[declared.size() - i]);
    if (clang_Cursor_isNull(value) != 0) break;
    Parameter& parameter = parameters[parameters.size() - i];
    parameter.has_default = true;
    if (core_of(without_reference(*parameter.type)).kind == Type::Kind::Record)
      parameter.default_object = default_argument_of(declared[declared.size() - i]);
  }
}

Function::Role role_of(CXCursor cursor) {
  const bool is_template = cursor.kind == CXCursor_FunctionTemplate;
  switch (is_template ? clang_getTemplateCursorKind(cursor) : cursor.kind) {
    case CXCursor_Constructor:
      return Function::Role::Constructor;
    case CXCursor_ConversionFunction:
      return Function::Role::Conversion;
    case CXCursor_CXXMethod:
      return clang_CXXMethod_isStatic(cursor) != 0 ? Function::Role::Static
                                                   : Function::Role::Method;
    default:
      return Function::Role::Free;
  }
}

void read_member_traits(CXCursor cursor, Function& function) {
  const CXType type = clang_getCursorType(cursor);
  function.access = access_of(cursor);
  function.is_const = clang_CXXMethod_isConst(cursor) != 0;
  const CXRefQualifierKind qualifier = clang_Type_getCXXRefQualifier(type);
  if (qualifier != CXRefQualifier_None) {
    function.ref_qualifier = qualifier == CXRefQualifier_LValue ? "&" : "&&";
  }
  function.is_explicit = clang_CXXMethod_isExplicit(cursor) != 0;
  function.is_virtual = clang_CXXMethod_isVirtual(cursor) != 0;
  function.is_pure = clang_CXXMethod_isPureVirtual(cursor) != 0;
  function.is_final = function.is_virtual && has_child(cursor, CXCursor_CXXFinalAttr);
  function.limits_exceptions =
      clang_getExceptionSpecificationType(type) != CXCursor_ExceptionSpecificationKind_None;
  function.copies = clang_CXXConstructor_isCopyConstructor(cursor) != 0 ||
                    clang_CXXConstructor_isMoveConstructor(cursor) != 0 ||
                    clang_CXXMethod_isCopyAssignmentOperator(cursor) != 0 ||
                    clang_CXXMethod_isMoveAssignmentOperator(cursor) != 0;
  if (function.role == Function::Role::Constructor) {
    function.name = function.name.substr(0, function.name.find('<'));
  }
}

}  // namespace

Visibility access_of(CXCursor member) {
  switch (clang_getCXXAccessSpecifier(member)) {
    case CX_CXXPrivate:
      return Visibility::Private;
    case CX_CXXProtected:
      return Visibility::Protected;
    default:
      return Visibility::Public;
  }
}

Function read_function(CXCursor cursor, CXCursor signature, const Describer& describer,
                       TypeReader& types) {
  Function function;
  static_cast<Declaration&>(function) = describer.describe(cursor);
  function.role = role_of(cursor);
  function.is_deleted = clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable;
  Type type = core_of(*types.read(clang_getCursorType(signature), signature));
  mark_nonnull(cursor, function.role, type.parameters);
  mark_defaults(cursor, type.parameters);
  mark_lifetime_bound(cursor, type.parameters);
  function.is_lifetime_bound =
      (function.role == Function::Role::Method || function.role == Function::Role::Conversion) &&
      describer.has_trailing_attribute(cursor, kLifetimeBound);
  function.type = std::make_shared<const Type>(std::move(type));
  if (function.role != Function::Role::Free) read_member_traits(cursor, function);
  // A virtual call needs no symbol.
  if (cursor.kind != CXCursor_FunctionTemplate && !function.is_virtual) {
    function.symbol = symbol_of(cursor);
  }
  return function;
}

}  // namespace infobind

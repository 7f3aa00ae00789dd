#include "generator/parse/declaration_reader.h"

#include <re2/re2.h>

#include "generator/parse/expressions.h"
#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// libclang does not expose this attribute, but it prints it.
void mark_nonnull(CXCursor function, std::vector<Parameter>& parameters) {
  static const RE2 kAttribute(R"((?:__attribute__\(\(|gnu::)nonnull(?:\(([\d, ]*)\))?)");
  if (clang_Cursor_hasAttrs(function) == 0) return;
  CXPrintingPolicy policy = clang_getCursorPrintingPolicy(function);
  clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_TerseOutput, 1);
  const std::string text = take(clang_getCursorPrettyPrinted(function, policy));
  clang_PrintingPolicy_dispose(policy);

  re2::StringPiece rest(text);
  std::string listed;
  while (RE2::FindAndConsume(&rest, kAttribute, &listed)) {
    // Inside the parameter list, the attribute speaks for one parameter alone.
    const std::string_view before(text.data(), static_cast<size_t>(rest.data() - text.data()));
    const auto depth = std::ranges::count(before, '(') - std::ranges::count(before, ')');
    if (depth > 2) continue;
    const std::vector<std::string> positions = split(replace_all(listed, " ", ""), ',');
    for (size_t i = 0; i < parameters.size(); ++i) {
      parameters[i].nonnull |= listed.empty() || contains(positions, std::to_string(i + 1));
    }
  }
}

}  // namespace

void DeclarationReader::read(const std::vector<CXCursor>& cursors) {
  for (const CXCursor& cursor : cursors) {
    if (clang_isDeclaration(cursor.kind) != 0) read(cursor);
  }
}

void DeclarationReader::read(CXCursor cursor) {
  // A block that opens in one header may hold the declarations of another.
  if (cursor.kind == CXCursor_LinkageSpec || cursor.kind == CXCursor_Namespace) {
    const bool is_bound = headers_.is_bound(position_of(cursor).file);
    if (cursor.kind == CXCursor_Namespace) {
      if (!is_bound && name_of(cursor) == "std") return;
      model_.uses_cpp |= is_bound;
    }
    read(children_of(cursor));
    return;
  }
  if (!headers_.is_bound(position_of(cursor).file)) return;
  switch (cursor.kind) {
    case CXCursor_FunctionDecl:
      read_function(cursor);
      break;
    case CXCursor_VarDecl:
      if (!is_record(clang_getCursorSemanticParent(cursor))) read_variable(cursor);
      break;
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl:
    case CXCursor_ClassDecl:
      read_record(cursor);
      break;
    case CXCursor_EnumDecl:
      read_enum(cursor);
      break;
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl:
      types_.add_typedef(cursor);
      break;
    case CXCursor_ClassTemplate:
    case CXCursor_FunctionTemplate:
      add_unsupported(cursor, "template", "C++ templates are not supported yet");
      break;
    default:
      break;
  }
}

bool DeclarationReader::is_first_sight(CXCursor cursor) {
  return seen_.emplace(clang_getCanonicalCursor(cursor), true).second;
}

void DeclarationReader::read_function(CXCursor cursor) {
  if (!is_first_sight(cursor)) {
    // A later declaration may rename the symbol, as glibc's large-file ones do.
    if (const auto known = function_indices_.find(clang_getCanonicalCursor(cursor));
        known != function_indices_.end()) {
      model_.functions[known->second].symbol = symbol_of(cursor);
    }
    return;
  }
  Function function;
  static_cast<Declaration&>(function) = describer_.describe(cursor);
  if (clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable) {
    add_unsupported(cursor, "function", "it is deleted or marked unavailable");
    return;
  }
  if (!std::ranges::all_of(function.name, is_word_char)) {
    add_unsupported(cursor, "function", "C++ operators are not supported yet");
    return;
  }
  if (clang_Cursor_getNumTemplateArguments(cursor) > 0) {
    add_unsupported(cursor, "template", "C++ templates are not supported yet");
    return;
  }
  Type type = core_of(*types_.read(clang_getCursorType(cursor), cursor));
  mark_nonnull(cursor, type.parameters);
  model_.uses_cpp |= !function_names_.insert(function.qualified_name).second ||
                     std::ranges::any_of(type.parameters, [](const Parameter& parameter) {
                       return core_of(*parameter.type).kind == Type::Kind::Reference;
                     });
  function.type = std::make_shared<const Type>(std::move(type));
  function.symbol = symbol_of(cursor);
  if (!function.symbol) {
    const CXCursor definition = clang_getCursorDefinition(cursor);
    function.uses = symbols_used_by(definition);
    function.needs_instantiation = model_.language == Language::C &&
                                   clang_Cursor_isFunctionInlined(definition) != 0 &&
                                   clang_getCursorLinkage(cursor) == CXLinkage_External;
  }
  function_indices_[clang_getCanonicalCursor(cursor)] = model_.functions.size();
  model_.functions.push_back(std::move(function));
}

void DeclarationReader::read_variable(CXCursor cursor) {
  if (!is_first_sight(cursor)) return;
  const CXCursor definition = clang_getCursorDefinition(cursor);
  if (clang_Cursor_isNull(definition) == 0) cursor = definition;
  Variable variable;
  static_cast<Declaration&>(variable) = describer_.describe(cursor);
  variable.type = types_.read(clang_getCursorType(cursor), cursor);
  variable.symbol = symbol_of(cursor);
  variable.uses = symbols_used_by(cursor);
  if (is_const(*variable.type) && !is_volatile(*variable.type)) variable.value = value_of(cursor);
  model_.variables.push_back(std::move(variable));
}

void DeclarationReader::read_record(CXCursor cursor) {
  const size_t index = types_.add_record(cursor);
  if (clang_isCursorDefinition(cursor) == 0) {
    if (model_.records[index].comment.empty()) {
      model_.records[index].comment = describer_.describe(cursor).comment;
    }
    return;
  }
  model_.uses_cpp |= !model_.records[index].is_plain;
  if (!is_first_sight(cursor)) return;
  for (const CXCursor& member : children_of(cursor)) {
    if (!is_hidden(member)) read_member(member);
  }
}

void DeclarationReader::read_member(CXCursor cursor) {
  switch (cursor.kind) {
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_ConversionFunction:
    case CXCursor_VarDecl:
      if (clang_getCursorAvailability(cursor) != CXAvailability_NotAvailable) {
        add_unsupported(cursor, "member", "members of C++ classes are not supported yet");
      }
      break;
    default:
      if (clang_isDeclaration(cursor.kind) != 0) read(cursor);
  }
}

void DeclarationReader::read_enum(CXCursor cursor) {
  if (clang_isCursorDefinition(cursor) == 0 || !is_first_sight(cursor)) return;
  Enum enumeration;
  static_cast<Declaration&>(enumeration) = describer_.describe(cursor);
  enumeration.integer = types_.read(clang_getEnumDeclIntegerType(cursor));
  enumeration.is_scoped = clang_EnumDecl_isScoped(cursor) != 0;
  model_.uses_cpp |= enumeration.is_scoped;
  const bool is_signed = core_of(*enumeration.integer).kind == Type::Kind::Signed;
  std::string scope;
  if (model_.language == Language::Cpp) append_scope(cursor, scope);
  if (enumeration.is_scoped) scope += enumeration.name + "::";
  for (const CXCursor& child : children_of(cursor)) {
    if (child.kind != CXCursor_EnumConstantDecl) continue;
    Enumerator enumerator;
    static_cast<Declaration&>(enumerator) = describer_.describe(child);
    enumerator.qualified_name = scope + enumerator.name;
    enumerator.value = is_signed
                           ? clang_getEnumConstantDeclValue(child)
                           : static_cast<int64_t>(clang_getEnumConstantDeclUnsignedValue(child));
    enumeration.enumerators.push_back(std::move(enumerator));
  }
  model_.enums.push_back(std::move(enumeration));
}

void DeclarationReader::add_unsupported(CXCursor cursor, std::string kind, std::string reason) {
  model_.uses_cpp |= model_.language == Language::Cpp && kind != "function";
  model_.unsupported.push_back({describer_.describe(cursor), std::move(kind), std::move(reason)});
}

}  // namespace infobind

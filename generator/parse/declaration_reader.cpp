#include "generator/parse/declaration_reader.h"

#include "generator/parse/conversion_templates.h"
#include "generator/parse/expressions.h"
#include "generator/parse/function_reader.h"
#include "generator/parse/record_traits.h"
#include "generator/parse/symbol_graph.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool points_to_function(CXCursor alias) {
  const CXType type = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(alias));
  return type.kind == CXType_Pointer && clang_getPointeeType(type).kind == CXType_FunctionProto;
}

bool is_template_parameter(CXCursor cursor) {
  return cursor.kind == CXCursor_TemplateTypeParameter ||
         cursor.kind == CXCursor_NonTypeTemplateParameter ||
         cursor.kind == CXCursor_TemplateTemplateParameter;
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
      if (qualified_name_of(cursor) == "std") return;
      model_.uses_cpp |= is_bound;
    }
    read(children_of(cursor));
    return;
  }
  if (!headers_.is_bound(position_of(cursor).file)) return;
  // A member that is defined outside its class is read with that class.
  const CXCursorKind scope = clang_getCursorSemanticParent(cursor).kind;
  if (scope != CXCursor_TranslationUnit && scope != CXCursor_Namespace &&
      scope != CXCursor_LinkageSpec) {
    return;
  }
  if (cursor.kind == CXCursor_FunctionDecl) {
    read_function(cursor, {});
  } else {
    read_in(cursor, {});
  }
}

void DeclarationReader::read_member(CXCursor cursor, size_t owner) {
  if (cursor.kind != CXCursor_FriendDecl) {
    read_in(cursor, owner);
    return;
  }
  for (const CXCursor& befriended : children_of(cursor)) {
    if (befriended.kind == CXCursor_FunctionDecl) read_function(befriended, owner);
  }
}

void DeclarationReader::read_exposed(CXCursor cursor, size_t owner) {
  const std::string name = name_of(cursor);
  const std::string qualified_name = model_.records[owner].qualified_name + "::" + name;
  if (cursor.kind == CXCursor_VarDecl) {
    model_.variables.emplace_back(variable_of(cursor, owner)).qualified_name = qualified_name;
    return;
  }
  Enum enumeration = enum_of(clang_getCursorSemanticParent(cursor), owner);
  std::erase_if(enumeration.enumerators, [&](const Enumerator& one) { return one.name != name; });
  enumeration.enumerators.front().qualified_name = qualified_name;
  enumeration.name = enumeration.qualified_name = "";
  enumeration.is_scoped = false;
  model_.enums.push_back(std::move(enumeration));
}

void DeclarationReader::read_in(CXCursor cursor, std::optional<size_t> owner) {
  switch (cursor.kind) {
    case CXCursor_VarDecl:
      if (is_first_sight(cursor)) model_.variables.push_back(variable_of(cursor, owner));
      break;
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl:
    case CXCursor_ClassDecl:
      read_record(cursor);
      break;
    case CXCursor_EnumDecl:
      if (clang_isCursorDefinition(cursor) != 0 && is_first_sight(cursor))
        model_.enums.push_back(enum_of(cursor, owner));
      break;
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl:
      // A class's own typedefs, such as "iterator", matter only where its members use them.
      if (!owner || points_to_function(cursor)) types_.add_typedef(cursor);
      break;
    case CXCursor_ClassTemplate:
    case CXCursor_FunctionTemplate:
      read_template(cursor, owner);
      break;
    default:
      break;
  }
}

void DeclarationReader::read_template(CXCursor cursor, std::optional<size_t> owner) {
  const bool is_class = cursor.kind == CXCursor_ClassTemplate;
  if ((is_class && clang_isCursorDefinition(cursor) == 0) || !is_first_sight(cursor)) return;
  model_.uses_cpp = true;
  Unsupported& declaration = add_unsupported(cursor, Unsupported::Kind::Template);
  declaration.parent = owner;
  declaration.template_parameters =
      static_cast<size_t>(std::ranges::count_if(children_of(cursor), is_template_parameter));
  if (!is_class) {
    function_templates_.push_back(cursor);
    if (auto printed = template_printed_by(cursor); !printed.empty())
      model_.printable_templates.insert(std::move(printed));
    return;
  }
  for (const CXCursor& member : children_of(cursor)) {
    if (member.kind == CXCursor_FunctionTemplate && !is_hidden(member)) read_template(member, {});
  }
}

bool DeclarationReader::is_first_sight(CXCursor cursor) {
  return seen_.emplace(clang_getCanonicalCursor(cursor), true).second;
}

void DeclarationReader::read_function(CXCursor cursor, std::optional<size_t> friend_of) {
  if (!is_first_sight(cursor)) {
    const auto known = function_indices_.find(clang_getCanonicalCursor(cursor));
    if (known == function_indices_.end()) return;
    Function& function = model_.functions[known->second];
    // A later declaration may rename the symbol, as glibc's large-file ones do.
    if (!friend_of) function.symbol = symbol_of(cursor);
    if (friend_of) function.friend_of = friend_of;
    return;
  }
  if (clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable) {
    add_unsupported(cursor, Unsupported::Kind::DeletedFunction);
    return;
  }
  // A specialisation is bound through its template.
  if (clang_Cursor_getNumTemplateArguments(cursor) > 0) return;
  Function function = infobind::read_function(cursor, cursor, describer_, types_);
  // Classes are read last, so no other declaration of this friend exists.
  function.friend_of = friend_of;
  function.is_hidden_friend = friend_of.has_value();
  model_.uses_cpp |=
      !function_names_.insert(function.qualified_name).second ||
      !std::ranges::all_of(function.name, is_word_char) ||
      std::ranges::any_of(function.type->parameters, [](const Parameter& parameter) {
        return parameter.has_default || core_of(*parameter.type).kind == Type::Kind::Reference;
      });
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

Variable DeclarationReader::variable_of(CXCursor cursor, std::optional<size_t> owner) {
  const CXCursor definition = clang_getCursorDefinition(cursor);
  // A static member's value may stand in its class and not at its definition, so that one is kept.
  if (clang_Cursor_isNull(definition) == 0 && !value_of(cursor)) cursor = definition;
  Variable variable;
  static_cast<Declaration&>(variable) = describer_.describe(cursor);
  variable.type = types_.read(clang_getCursorType(cursor), cursor);
  variable.parent = owner;
  variable.symbol = symbol_of(cursor);
  variable.uses = symbols_used_by(cursor);
  if (is_const(*variable.type) && !is_volatile(*variable.type)) variable.value = value_of(cursor);
  if (owner && variable.value) variable.symbol.reset();
  return variable;
}

void DeclarationReader::read_record(CXCursor cursor) {
  const size_t index = types_.add_record(cursor);
  Record& record = model_.records[index];
  if (record.comment.empty()) record.comment = describer_.describe(cursor).comment;
}

Enum DeclarationReader::enum_of(CXCursor cursor, std::optional<size_t> owner) {
  Enum enumeration;
  static_cast<Declaration&>(enumeration) = describer_.describe(cursor);
  enumeration.parent = owner;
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
    enumerator.parent = owner;
    enumerator.qualified_name = scope + enumerator.name;
    enumerator.value = is_signed
                           ? clang_getEnumConstantDeclValue(child)
                           : static_cast<int64_t>(clang_getEnumConstantDeclUnsignedValue(child));
    enumeration.enumerators.push_back(std::move(enumerator));
  }
  return enumeration;
}

Unsupported& DeclarationReader::add_unsupported(CXCursor cursor, Unsupported::Kind kind) {
  return model_.unsupported.emplace_back(Unsupported{describer_.describe(cursor), kind});
}

}  // namespace infobind

#include "generator/parse/type_reader.h"

#include <re2/re2.h>

#include <utility>

#include "generator/model/standard_library.h"
#include "generator/parse/record_traits.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

std::optional<Kind> builtin_kind(CXType type) {
  switch (type.kind) {
    case CXType_Void:
      return Kind::Void;
    case CXType_Bool:
      return Kind::Bool;
    case CXType_Char_S:
    case CXType_SChar:
    case CXType_WChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong:
      return Kind::Signed;
    case CXType_Char_U:
    case CXType_UChar:
    case CXType_Char16:
    case CXType_Char32:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong:
      return Kind::Unsigned;
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble:
      return Kind::Floating;
    default:
      return {};
  }
}

// Whether a plain struct has what C lacks.
bool has_cpp_members(CXCursor definition) {
  return std::ranges::any_of(children_of(definition), [](const CXCursor& member) {
    return member.kind == CXCursor_CXXMethod || member.kind == CXCursor_ConversionFunction ||
           member.kind == CXCursor_VarDecl || member.kind == CXCursor_FunctionTemplate ||
           member.kind == CXCursor_FriendDecl || is_hidden(member);
  });
}

Type make(Kind kind, const std::string& name = "", TypePtr inner = nullptr) {
  Type type;
  type.kind = kind;
  type.name = name;
  type.spelling = name;
  type.inner = std::move(inner);
  return type;
}

// A typedef of an unnamed tag lends it its name, which "struct" must not precede.
bool is_named_by_typedef(CXCursor cursor) {
  const std::string usr = take(clang_getCursorUSR(cursor));
  const std::string name = name_of(cursor);
  return usr.ends_with("@SA@" + name) || usr.ends_with("@UA@" + name) ||
         usr.ends_with("@EA@" + name);
}

// For a struct outside any template, which no probe asks about.
std::string mangled_name_of(CXCursor record) {
  std::string mangled;
  int depth = 0;
  for (CXCursor scope = record; clang_isDeclaration(scope.kind) != 0;
       scope = clang_getCursorSemanticParent(scope)) {
    if (scope.kind == CXCursor_LinkageSpec) continue;
    const std::string name = name_of(scope);
    mangled.insert(0, name.empty() ? "12_GLOBAL__N_1" : std::to_string(name.size()) + name);
    ++depth;
  }
  return depth > 1 ? "N" + mangled + "E" : mangled;
}

}  // namespace

TypePtr TypeReader::read(CXType type, CXCursor owner) {
  Type result = read_unqualified(type, owner);
  result.is_const |= clang_isConstQualifiedType(type) != 0;
  result.is_volatile |= clang_isVolatileQualifiedType(type) != 0;
  if (!result.name.empty()) result.macros = describer_.macros_before_name(owner);
  const bool has_size =
      core_of(result).kind != Kind::Void && core_of(result).kind != Kind::Function;
  result.size = has_size ? std::max<int64_t>(clang_Type_getSizeOf(type), 0) : 0;
  return std::make_shared<const Type>(std::move(result));
}

Type TypeReader::read_unqualified(CXType type, CXCursor owner) {
  if (const auto kind = builtin_kind(type)) {
    return make(*kind, *kind == Kind::Bool && model_.language == Language::C ? "_Bool"
                                                                             : bare_spelling(type));
  }
  switch (type.kind) {
    case CXType_Elaborated:
      return read_unqualified(clang_Type_getNamedType(type), owner);
    case CXType_Typedef:
      return *add_typedef(clang_getTypeDeclaration(type));
    case CXType_Pointer:
      return make(Kind::Pointer, "", read(clang_getPointeeType(type), owner));
    case CXType_LValueReference:
    case CXType_RValueReference: {
      Type reference = make(Kind::Reference, "", read(clang_getPointeeType(type), owner));
      reference.is_rvalue = type.kind == CXType_RValueReference;
      return reference;
    }
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
    case CXType_VariableArray: {
      Type array = make(Kind::Array, "", read(clang_getArrayElementType(type), owner));
      if (type.kind == CXType_ConstantArray) array.length = clang_getArraySize(type);
      return array;
    }
    case CXType_FunctionProto:
    case CXType_FunctionNoProto:
      return read_function(type, owner);
    case CXType_Record:
      return read_record(type);
    case CXType_Enum:
      return read_enum(type);
    case CXType_Complex: {
      const TypePtr part = read(clang_getCanonicalType(clang_getElementType(type)));
      const bool is_usual = part->kind == Kind::Floating && part->size <= 8;
      return make(is_usual ? Kind::Complex : Kind::Other, part->name + " _Complex", part);
    }
    case CXType_Atomic: {
      Type value = *read(clang_Type_getValueType(type), owner);
      value.is_volatile = true;
      return value;
    }
    default:
      break;
  }
  // Sugar that libclang does not expose: using declarations, decltype, typeof.
  const CXType resolved = clang_getCanonicalType(type);
  if (clang_equalTypes(type, resolved) != 0 || resolved.kind == type.kind) {
    const std::string name = bare_spelling(type);
    Type other = make(name == "char8_t" ? Kind::Unsigned : Kind::Other, name);
    other.spelling = "__typeof__(" + name + ")";
    return other;
  }
  const CXCursor declaration = clang_getTypeDeclaration(type);
  if (declaration.kind == CXCursor_TypedefDecl || declaration.kind == CXCursor_TypeAliasDecl) {
    const CXType named = clang_getCanonicalType(clang_getCursorType(declaration));
    if (clang_equalTypes(clang_getUnqualifiedType(named), clang_getUnqualifiedType(resolved)) !=
        0) {
      return *add_typedef(declaration);
    }
  }
  Type result = *read(resolved, owner);
  if (result.kind == Kind::Record) use_written_arguments(type, result);
  return result;
}

// Keeps typedefs among an instance's arguments, so that their rules apply to vector<Typedef> too.
// An argument is kept only if it resolves to the real one, which an alias template's may not.
void TypeReader::use_written_arguments(CXType written, Type& instance) {
  const CXType resolved = clang_getCanonicalType(written);
  const int count = clang_Type_getNumTemplateArguments(written);
  std::vector<std::string> texts = model_.records[instance.record].argument_texts;
  for (unsigned i = 0; std::cmp_less(i, count) && i < instance.arguments.size(); ++i) {
    const CXType argument = clang_Type_getTemplateArgumentAsType(written, i);
    if (instance.arguments[i] == nullptr ||
        clang_equalTypes(clang_getCanonicalType(argument),
                         clang_Type_getTemplateArgumentAsType(resolved, i)) == 0) {
      continue;
    }
    instance.arguments[i] = read(argument);
    if (i < texts.size()) texts[i] = display(*instance.arguments[i]);
  }
  const std::string arguments = template_arguments_of(instance.name);
  if (arguments.empty()) return;
  instance.name.replace(instance.name.size() - arguments.size(), arguments.size(),
                        "<" + join(texts, ", ") + ">");
}

Type TypeReader::read_function(CXType type, CXCursor owner) {
  Type result = *read(clang_getResultType(type));
  result.macros = describer_.macros_before_name(owner);
  Type function = make(Kind::Function, "", copy_of(std::move(result)));
  function.is_variadic =
      type.kind == CXType_FunctionProto && clang_isFunctionTypeVariadic(type) != 0;
  const int exceptions = clang_getExceptionSpecificationType(type);
  function.is_noexcept = exceptions == CXCursor_ExceptionSpecificationKind_BasicNoexcept ||
                         exceptions == CXCursor_ExceptionSpecificationKind_DynamicNone;
  function.has_c_convention = clang_getFunctionTypeCallingConv(type) == CXCallingConv_C;

  const auto count = static_cast<size_t>(std::max(clang_getNumArgTypes(type), 0));
  const std::vector<CXCursor> declared = parameters_of(owner);
  for (size_t i = 0; i < count; ++i) {
    // The declared parameter keeps typedefs that merging with a built-in function drops.
    const bool known = declared.size() == count;
    const CXCursor cursor = known ? declared[i] : clang_getNullCursor();
    const CXType parameter =
        known ? clang_getCursorType(cursor) : clang_getArgType(type, static_cast<unsigned>(i));
    function.parameters.push_back({known ? name_of(cursor) : "", read(parameter, cursor)});
  }
  return function;
}

Type TypeReader::read_record(CXType type) {
  const std::string name = bare_spelling(type);
  if (name == "std::complex<float>" || name == "std::complex<double>") {
    return make(Kind::Complex, name,
                read(clang_Type_getTemplateArgumentAsType(clang_getCanonicalType(type), 0)));
  }
  Type result = make(Kind::Record);
  result.record = add_record(clang_getTypeDeclaration(type));
  result.name = model_.records[result.record].qualified_name;
  result.spelling = model_.records[result.record].spelling;
  result.arguments = model_.records[result.record].arguments;
  return result;
}

Type TypeReader::read_enum(CXType type) {
  const CXCursor cursor = clang_getTypeDeclaration(type);
  const CXType integer = clang_getEnumDeclIntegerType(cursor);
  const bool is_complete = integer.kind != CXType_Invalid;
  Type result = make(is_complete ? Kind::Enum : Kind::Other, qualified_name_of(cursor),
                     is_complete ? read(integer) : nullptr);
  result.spelling = spelling_of_tag(cursor);
  return result;
}

// The keyword stays, since a function may hide the tag, as stat() does.
std::string TypeReader::spelling_of_tag(CXCursor cursor) const {
  const std::string name = name_of(cursor);
  std::string scope;
  const bool reachable = model_.language == Language::C || append_scope(cursor, scope);
  if (name.empty() || !reachable || is_hidden(cursor)) return "";
  if (is_template_instance(cursor)) return bare_spelling(clang_getCursorType(cursor));
  if (is_named_by_typedef(cursor)) return scope + name;
  if (cursor.kind == CXCursor_EnumDecl) return "enum " + scope + name;
  return (cursor.kind == CXCursor_UnionDecl ? "union " : "struct ") + scope + name;
}

size_t TypeReader::add_record(CXCursor cursor) {
  const auto [entry, is_new] =
      records_.emplace(clang_getCanonicalCursor(cursor), model_.records.size());
  const size_t index = entry->second;
  if (!is_new) return index;
  const CXCursor definition = clang_getCursorDefinition(cursor);
  const bool is_complete = clang_Cursor_isNull(definition) == 0;
  const CXCursor best = is_complete ? definition : entry->first;
  const CXType type = clang_getCursorType(best);

  Record record;
  static_cast<Declaration&>(record) = describer_.describe(best);
  record.spelling = spelling_of_tag(best);
  if (is_template_instance(best)) record.qualified_name = bare_spelling(type);
  record.end_order = describer_.end_order_of(best);
  record.is_union = best.kind == CXCursor_UnionDecl;
  record.is_complete = is_complete;
  if (is_complete && !is_template_instance(best)) {
    const RecordTraits traits = traits_of(best);
    record.is_plain = traits.is_plain;
    record.needs_construction = traits.needs_construction || traits.allocates_itself;
    record.allocates_itself = traits.allocates_itself;
  }
  record.is_templated = is_templated(best);
  record.is_plain &= !record.is_templated;
  record.is_class =
      record.is_templated ||
      (is_complete && (!record.is_plain || record.needs_construction || has_cpp_members(best)));
  record.template_name = template_name_of(best);
  if (!record.is_class && model_.language == Language::Cpp)
    record.mangled_name = mangled_name_of(best);
  record.size = std::max<int64_t>(clang_Type_getSizeOf(type), 0);
  record.alignment = std::max<int64_t>(clang_Type_getAlignOf(type), 0);
  if (record.is_plain) incomplete_.push_back(index);
  model_.records.push_back(std::move(record));
  cursors_.push_back(best);
  if (const CXCursor parent = clang_getCursorSemanticParent(best);
      is_record(parent) && !is_standard(model_.records[index])) {
    const size_t outer = add_record(parent);
    model_.records[index].parent = outer;
  }
  read_arguments(index);
  return index;
}

void TypeReader::read_arguments(size_t record) {
  const std::string name = model_.records[record].template_name;
  if (name.empty()) return;
  model_.records[record].argument_texts =
      split_template_arguments(template_arguments_of(model_.records[record].qualified_name));
  if (is_standard(model_.records[record]) && standard_template(name) == Standard::None) return;
  const CXType type = clang_getCanonicalType(clang_getCursorType(cursors_[record]));
  const auto count = static_cast<size_t>(clang_Type_getNumTemplateArguments(type));
  std::vector<TypePtr> arguments;
  for (unsigned i = 0; i < content_arguments(name, count); ++i) {
    const CXType argument = clang_Type_getTemplateArgumentAsType(type, i);
    arguments.push_back(argument.kind == CXType_Invalid ? nullptr : read(argument));
  }
  model_.records[record].arguments = std::move(arguments);
}

TypePtr TypeReader::add_typedef(CXCursor cursor) {
  cursor = clang_getCanonicalCursor(cursor);
  if (const auto found = typedefs_.find(cursor); found != typedefs_.end()) return found->second;
  Typedef alias;
  static_cast<Declaration&>(alias) = describer_.describe(cursor);
  if (alias.name == "__builtin_va_list") {
    Type list = make(Kind::VaList, "va_list");
    list.spelling = alias.name;
    return typedefs_[cursor] = std::make_shared<const Type>(std::move(list));
  }
  const CXType named = clang_getTypedefDeclUnderlyingType(cursor);
  Type type = make(Kind::Typedef, alias.qualified_name, read(named, cursor));
  type.size = type.inner->size;
  const CXCursor parent = clang_getCursorSemanticParent(cursor);
  if (is_record(parent) && (is_hidden(cursor) || is_hidden(parent) || is_templated(parent))) {
    return typedefs_[cursor] = type.inner;
  }

  const Type& pointee = type.inner->kind == Kind::Pointer ? *type.inner->inner : *type.inner;
  if (pointee.kind == Kind::Record) {
    Record& record = model_.records[pointee.record];
    const bool is_direct = &pointee == type.inner.get();
    static const RE2 kTagged("(const )?(struct|union|class) .*");
    alias.names_tag = RE2::FullMatch(take(clang_getTypeSpelling(named)), kTagged);
    const bool has_body = std::ranges::any_of(children_of(cursor), [](const CXCursor& child) {
      return is_record(child) && clang_isCursorDefinition(child) != 0;
    });
    if (is_direct && has_body && record.defining_typedef.empty()) {
      record.defining_typedef = alias.name;
    }
    if (record.spelling.empty() && !record.is_templated) {
      record.spelling = is_direct ? type.spelling : "__typeof__(*(" + type.spelling + ")0)";
    }
    // An attribute on the typedef can ask for more than the struct does.
    if (is_direct) {
      record.alignment =
          std::max<int64_t>(record.alignment, clang_Type_getAlignOf(clang_getCursorType(cursor)));
    }
  }
  if (is_record(parent) && !is_standard(alias)) alias.parent = add_record(parent);
  alias.type = std::make_shared<const Type>(std::move(type));
  model_.typedefs.push_back(alias);
  return typedefs_[cursor] = alias.type;
}

bool TypeReader::complete_records() {
  const bool had_any = !incomplete_.empty();
  for (; !incomplete_.empty(); incomplete_.pop_front()) {
    std::vector<Field> fields = read_fields(incomplete_.front());
    model_.records[incomplete_.front()].fields = std::move(fields);
  }
  return had_any;
}

Field TypeReader::read_field(CXCursor member, size_t record) {
  Field field;
  static_cast<Declaration&>(field) = describer_.describe(member);
  // libclang spells an unnamed member with a description of its type.
  if (!std::ranges::all_of(field.name, is_word_char)) field.name.clear();
  field.qualified_name = model_.records[record].qualified_name + "::" + field.name;
  field.parent = record;
  field.type = read(clang_getCursorType(member), member);
  field.bit_offset = clang_Cursor_getOffsetOfField(member);
  if (clang_Cursor_isBitField(member) != 0) field.bit_width = clang_getFieldDeclBitWidth(member);
  field.may_overlap =
      clang_Cursor_hasAttrs(member) != 0 &&
      printed(member, CXPrintingPolicy_SuppressInitializers).find("no_unique_address") !=
          std::string::npos;
  return field;
}

std::vector<Field> TypeReader::read_fields(size_t record) {
  std::vector<Field> fields;
  for (const CXCursor& member : fields_of(cursors_[record])) {
    if (!is_hidden(member)) fields.push_back(read_field(member, record));
  }
  return fields;
}

}  // namespace infobind

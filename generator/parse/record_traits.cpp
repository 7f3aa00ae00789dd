#include "generator/parse/record_traits.h"

#include <memory>

namespace infobind {
namespace {

bool stops_plain_copy(CXCursor member) {
  if (member.kind == CXCursor_CXXBaseSpecifier || clang_CXXMethod_isVirtual(member) != 0)
    return true;
  const bool is_special = member.kind == CXCursor_Destructor ||
                          clang_CXXConstructor_isCopyConstructor(member) != 0 ||
                          clang_CXXConstructor_isMoveConstructor(member) != 0 ||
                          clang_CXXMethod_isMoveAssignmentOperator(member) != 0;
  return is_special && clang_CXXMethod_isDefaulted(member) == 0;
}

// An array's length and a bit-field's width are child expressions too, so the printed form decides.
bool has_default_value(CXCursor field) {
  const std::unique_ptr<void, void (*)(CXPrintingPolicy)> policy(
      clang_getCursorPrintingPolicy(field), clang_PrintingPolicy_dispose);
  const std::string whole = take(clang_getCursorPrettyPrinted(field, policy.get()));
  clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_SuppressInitializers, 1);
  return whole != take(clang_getCursorPrettyPrinted(field, policy.get()));
}

}  // namespace

RecordTraits traits_of(CXCursor definition) {
  if (is_template_instance(definition))
    return {qualified_name_of(definition) == "std::complex", false};
  RecordTraits traits;
  for (const CXCursor& member : children_of(definition)) {
    traits.is_plain &= !stops_plain_copy(member);
    traits.needs_construction |=
        member.kind == CXCursor_Constructor && clang_CXXMethod_isDefaulted(member) == 0;
  }
  if (traits.is_plain && clang_isPODType(clang_getCursorType(definition)) != 0) return {};
  for (const CXCursor& field : fields_of(definition)) {
    CXType type = clang_getCanonicalType(clang_getCursorType(field));
    while (clang_getArrayElementType(type).kind != CXType_Invalid)
      type = clang_getArrayElementType(type);
    traits.is_plain &= type.kind != CXType_LValueReference && type.kind != CXType_RValueReference;
    traits.needs_construction |= has_default_value(field);
    if (type.kind != CXType_Record) continue;
    const RecordTraits inner = traits_of(clang_getTypeDeclaration(type));
    traits.is_plain &= inner.is_plain;
    traits.needs_construction |= inner.needs_construction;
  }
  return traits;
}

std::vector<CXCursor> fields_of(CXCursor definition) {
  std::vector<CXCursor> fields;
  clang_Type_visitFields(
      clang_getCursorType(definition),
      [](CXCursor field, CXClientData data) {
        static_cast<std::vector<CXCursor>*>(data)->push_back(field);
        return CXVisit_Continue;
      },
      &fields);
  return fields;
}

bool is_hidden(CXCursor member) {
  const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(member);
  return access == CX_CXXPrivate || access == CX_CXXProtected;
}

bool is_template_instance(CXCursor cursor) {
  return clang_Type_getNumTemplateArguments(clang_getCursorType(cursor)) >= 0;
}

}  // namespace infobind

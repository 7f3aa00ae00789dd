#include "generator/parse/class_reader.h"

#include <algorithm>

#include "generator/model/standard_library.h"
#include "generator/parse/conversion_templates.h"
#include "generator/parse/function_reader.h"
#include "generator/parse/record_traits.h"
#include "generator/parse/symbol_graph.h"

namespace infobind {
namespace {

bool is_data_member(CXCursor member) {
  return member.kind == CXCursor_FieldDecl || member.kind == CXCursor_VarDecl ||
         member.kind == CXCursor_EnumConstantDecl;
}

}  // namespace

CXCursor pattern_of(CXCursor definition) {
  // A member template of an instance has a pattern of its own.
  CXCursor pattern = clang_getSpecializedCursorTemplate(definition);
  while (clang_Cursor_isNull(pattern) == 0 &&
         clang_Cursor_isNull(clang_getCursorDefinition(pattern)) != 0) {
    pattern = clang_getSpecializedCursorTemplate(pattern);
  }
  return clang_getCursorDefinition(pattern);
}

bool ClassReader::is_wanted(size_t index) const {
  const Record& record = model_.records[index];
  const Header& header = model_.headers[record.header];
  // A parent preset cannot know which instances of its templates a child will use.
  const bool is_bound = header.is_bound || (header.is_inherited && record.is_templated);
  return wanted_.contains(index) || (is_bound && !is_standard(record));
}

void ClassReader::read_all() {
  for (bool has_read = true; has_read;) {
    has_read = false;
    for (size_t i = 0; i < model_.records.size(); ++i) {
      const Record& record = model_.records[i];
      if (record.has_members || !record.is_complete || !is_wanted(i) || is_container(record) ||
          (record.is_templated && !instantiated_.contains(i))) {
        continue;
      }
      read(i);
      has_read = true;
    }
    has_read |= types_.complete_records();
  }
  // A parent preset's class may be made from this one's.
  for (size_t i = 0; i < model_.records.size(); ++i) {
    Record& record = model_.records[i];
    if (!record.has_members && record.is_complete && model_.headers[record.header].is_inherited)
      record.conversion_templates = conversion_templates_of(types_.cursor_of(i));
  }
}

void ClassReader::read(size_t index) {
  const CXCursor definition = types_.cursor_of(index);
  model_.records[index].has_members = true;
  for (const CXCursor& base : bases_of(definition)) add_base(index, base);
  if (model_.records[index].is_class && model_.records[index].spelling.empty()) return;
  // Only what a subclass or a catch block needs is taken from a standard class.
  const bool is_library = is_standard(model_.records[index]);
  for (const CXCursor& method : methods_of(definition)) {
    if (is_implicit(method)) continue;
    model_.records[index].declares_constructor |= method.kind == CXCursor_Constructor;
    if (method.kind == CXCursor_Destructor) continue;
    if (!is_library || clang_CXXMethod_isVirtual(method) != 0) {
      add_method(index, method, access_of(method));
    }
  }
  if (is_library) return;
  model_.records[index].virtual_symbols = virtual_symbols_of(definition);
  if (!model_.records[index].is_plain) types_.add_fields_of(index);
  const std::vector<CXCursor> members = children_of(definition);
  // libclang shows no members of an instance, unless the header specialises it.
  const bool is_from_pattern = members.empty() && model_.records[index].is_templated;
  model_.records[index].conversion_templates =
      conversion_templates_of(is_from_pattern ? pattern_of(definition) : definition);
  for (const CXCursor& member : members) {
    if (member.kind == CXCursor_UsingDeclaration) {
      add_inherited(index, member);
    } else if (member.kind == CXCursor_FriendDecl || !is_hidden(member)) {
      declarations_.read_member(member, index);
    }
  }
}

void ClassReader::add_base(size_t index, CXCursor specifier) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(specifier));
  Base base{types_.add_record(clang_getTypeDeclaration(type)), access_of(specifier),
            clang_isVirtualBase(specifier) != 0};
  base.is_at_start =
      !base.is_virtual && clang_getOffsetOfBase(types_.cursor_of(index), specifier) == 0;
  wanted_.insert(base.record);
  model_.records[index].bases.push_back(base);
}

void ClassReader::add_method(size_t index, CXCursor method, Visibility access) {
  const bool is_for_subclasses =
      clang_CXXMethod_isVirtual(method) != 0 ||
      (access == Visibility::Protected && method.kind == CXCursor_Constructor);
  if (access != Visibility::Public && !is_for_subclasses) return;
  Function function = read_function(method, method, describer_, types_);
  Record& record = model_.records[index];
  if (function.role == Function::Role::Constructor) function.name = record.name;
  function.access = access;
  function.parent = index;
  function.qualified_name = record.qualified_name + "::" + function.name;
  record.methods.push_back(std::move(function));
}

void ClassReader::add_exposed(size_t index, CXCursor member) {
  const bool has_only_public_bases =
      std::ranges::all_of(model_.records[index].bases,
                          [](const Base& base) { return base.access == Visibility::Public; });
  const CXCursor listed =
      member.kind == CXCursor_EnumConstantDecl ? clang_getCursorSemanticParent(member) : member;
  if (has_only_public_bases && !is_hidden(listed)) return;
  if (member.kind != CXCursor_FieldDecl) return declarations_.read_exposed(member, index);
  Field field = types_.read_field(member, index);
  model_.records[index].exposed_fields.push_back(std::move(field));
}

// "using Base::f" brings in members that the class would otherwise hide, or constructors.
void ClassReader::add_inherited(size_t index, CXCursor using_declaration) {
  const CXCursor overloads = clang_getCursorReferenced(using_declaration);
  for (unsigned i = 0; i < clang_getNumOverloadedDecls(overloads); ++i) {
    const CXCursor method = clang_getOverloadedDecl(overloads, i);
    if (method.kind == CXCursor_CXXMethod && !is_hidden(using_declaration) &&
        !is_implicit(method)) {
      add_method(index, method, Visibility::Public);
    } else if (!is_hidden(using_declaration) && is_data_member(method)) {
      add_exposed(index, method);
    } else if (method.kind == CXCursor_Constructor && clang_Cursor_getNumArguments(method) > 0 &&
               clang_CXXConstructor_isCopyConstructor(method) == 0 &&
               clang_CXXConstructor_isMoveConstructor(method) == 0) {
      const size_t before = model_.records[index].methods.size();
      add_method(index, method, access_of(method));
      // An inherited constructor has no symbol of its own. Its trial finds the base's.
      if (model_.records[index].methods.size() > before) {
        model_.records[index].methods.back().symbol.reset();
      }
    }
  }
}

}  // namespace infobind

#include "generator/parse/class_reader.h"

#include "generator/model/standard_library.h"
#include "generator/parse/function_reader.h"
#include "generator/parse/record_traits.h"
#include "generator/parse/symbol_graph.h"

namespace infobind {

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
  return wanted_.contains(index) ||
         (model_.headers[record.header].is_bound && !is_standard(record));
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
  for (const CXCursor& member : children_of(definition)) {
    if (member.kind == CXCursor_UsingDeclaration) {
      add_inherited(index, member);
    } else if (member.kind == CXCursor_FriendDecl || !is_hidden(member)) {
      read_nested_(member, index);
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

// "using Base::f" brings in methods that the class would otherwise hide, or constructors.
void ClassReader::add_inherited(size_t index, CXCursor using_declaration) {
  const CXCursor overloads = clang_getCursorReferenced(using_declaration);
  for (unsigned i = 0; i < clang_getNumOverloadedDecls(overloads); ++i) {
    const CXCursor method = clang_getOverloadedDecl(overloads, i);
    if (method.kind == CXCursor_CXXMethod && !is_hidden(using_declaration) &&
        !is_implicit(method)) {
      add_method(index, method, Visibility::Public);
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

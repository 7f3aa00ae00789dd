#include "generator/parse/symbol_graph.h"

#include <array>
#include <utility>

#include "generator/parse/expressions.h"
#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool is_compiler_builtin(std::string_view name) {
  return name.starts_with("__builtin") || name.starts_with("__sync_") ||
         name.starts_with("__atomic_") || name.starts_with("__c11_");
}

bool has_definition(CXCursor cursor) {
  return clang_Cursor_isNull(clang_getCursorDefinition(cursor)) == 0;
}

std::vector<std::string> manglings_of(CXCursor method) {
  std::vector<std::string> names;
  CXStringSet* set = clang_Cursor_getCXXManglings(method);
  if (set == nullptr) return names;
  for (unsigned i = 0; i < set->Count; ++i) names.emplace_back(clang_getCString(set->Strings[i]));
  clang_disposeStringSet(set);
  return names;
}

std::optional<CXCursor> special_member(CXType type, bool (*is_wanted)(CXCursor)) {
  type = innermost_element(type);
  if (type.kind != CXType_Record) return {};
  for (const CXCursor& method : methods_of(clang_getTypeDeclaration(type))) {
    if (is_wanted(method)) return method;
  }
  return {};
}

bool is_destructor(CXCursor method) { return method.kind == CXCursor_Destructor; }

bool is_default_constructor(CXCursor method) {
  return clang_CXXConstructor_isDefaultConstructor(method) != 0;
}

bool is_copy_constructor(CXCursor method) {
  return clang_CXXConstructor_isCopyConstructor(method) != 0;
}

// Inline and unnamed namespaces count, although a qualified name leaves them out.
bool is_at_global_scope(CXCursor declaration) {
  const CXCursor parent = clang_getCursorSemanticParent(declaration);
  return parent.kind == CXCursor_LinkageSpec ? is_at_global_scope(parent)
                                             : parent.kind == CXCursor_TranslationUnit;
}

// libclang mangles no type, but a destructor's symbol holds its class: _ZN5outer5InnerD1Ev.
std::string mangled_class_of(CXCursor destructor) {
  const std::string symbol = take(clang_Cursor_getMangling(destructor));
  const size_t start = std::string_view("_ZN").size();
  const std::string name = symbol.substr(start, symbol.rfind("D1") - start);
  return is_at_global_scope(clang_getCursorSemanticParent(destructor)) ? name : "N" + name + "E";
}

}  // namespace

bool is_standard_name(std::string_view name) {
  return name.starts_with("std::") || name.starts_with("__gnu_cxx::") ||
         name.starts_with("operator new") || name.starts_with("operator delete");
}

std::optional<Symbol> symbol_of(CXCursor declaration) {
  const bool is_variable = declaration.kind == CXCursor_VarDecl;
  const CXCursor parent = clang_getCursorSemanticParent(declaration);
  // In C, "int x;" defines x although libclang calls it no definition.
  const bool is_tentative = is_variable && parent.kind == CXCursor_TranslationUnit &&
                            clang_Cursor_hasVarDeclExternalStorage(declaration) == 0;
  const CXCursor pattern = clang_getSpecializedCursorTemplate(declaration);
  if (is_tentative || has_definition(declaration) ||
      clang_CXXMethod_isDefaulted(declaration) != 0 ||
      (clang_Cursor_isNull(pattern) == 0 && has_definition(pattern))) {
    return {};
  }
  // An abstract class is only ever constructed as a base.
  if (declaration.kind == CXCursor_Constructor && clang_CXXRecord_isAbstract(parent) != 0) {
    return Symbol{manglings_of(declaration).at(0), ""};
  }
  Symbol symbol{take(clang_Cursor_getMangling(declaration)), ""};
  const std::string name = name_of(declaration);
  if (!is_variable && symbol.name.starts_with("_Z") && qualified_name_of(declaration) == name &&
      std::ranges::all_of(name, is_word_char)) {
    symbol.plain_name = name;
  }
  return symbol;
}

std::optional<VirtualSymbols> virtual_symbols_of(CXCursor definition) {
  if (is_templated(definition)) return {};
  std::string mangled_class;
  std::vector<Symbol> methods;
  for (const CXCursor& method : methods_of(definition)) {
    if (is_destructor(method)) mangled_class = mangled_class_of(method);
    if (clang_CXXMethod_isVirtual(method) == 0 || clang_CXXMethod_isPureVirtual(method) != 0 ||
        !symbol_of(method)) {
      continue;
    }
    for (const std::string& name : manglings_of(method)) methods.push_back({name, ""});
  }
  if (methods.empty()) return {};
  return VirtualSymbols{{"_ZTV" + mangled_class, ""}, {"_ZTI" + mangled_class, ""}, methods};
}

size_t SymbolGraph::node_for(CXCursor code) {
  const auto [entry, is_new] = indices_.emplace(code, nodes_.size());
  if (is_new) nodes_.push_back({code, is_standard_name(qualified_name_of(code)), false, {}, {}, 0});
  return entry->second;
}

void SymbolGraph::add_reference(CXCursor target, Node& node) {
  constexpr std::array kLinked{CXCursor_FunctionDecl, CXCursor_VarDecl,
                               CXCursor_CXXMethod,    CXCursor_Constructor,
                               CXCursor_Destructor,   CXCursor_ConversionFunction};
  if (!contains(kLinked, target.kind) || clang_getCursorLinkage(target) == CXLinkage_NoLinkage) {
    return;
  }
  if (const auto known = indices_.find(target); known != indices_.end() && has_definition(target))
    return node.callees.push_back(known->second);
  const std::string name = qualified_name_of(target);
  const bool is_standard = is_standard_name(name);
  if (is_compiler_builtin(name) || (is_standard && !enters_standard_)) return;
  if (clang_isInvalidDeclaration(target) != 0) {
    node.callees.push_back(node_for(target));
  } else if (const auto symbol = symbol_of(target)) {
    // A constant may never be defined, and a function template may exist only for decltype.
    const bool is_optional = (target.kind == CXCursor_VarDecl && value_of(target)) ||
                             (clang_Cursor_getNumTemplateArguments(target) > 0 &&
                              !name_of(node.code).starts_with("infobind_"));
    const bool is_support = name == "infobind_report_exception" || name.starts_with("infobind::");
    const bool is_system =
        is_standard || is_support || (node.is_standard && !symbol->name.starts_with("_Z"));
    if (!is_optional && !is_system) node.symbols.push_back(*symbol);
  } else {
    node.callees.push_back(
        node_for(has_definition(target) ? clang_getCursorDefinition(target) : target));
  }
}

void SymbolGraph::read_statement(CXCursor cursor, Node& node) {
  constexpr std::array kUnevaluated{CXCursor_UnaryExpr, CXCursor_TypedefDecl, CXCursor_ParmDecl,
                                    CXCursor_TypeAliasDecl, CXCursor_StaticAssert};
  if (contains(kUnevaluated, cursor.kind)) return;
  const std::vector<CXCursor> children = children_of(cursor);
  if (cursor.kind == CXCursor_CallExpr || cursor.kind == CXCursor_InitListExpr)
    node.objects.push_back(clang_getCursorType(cursor));
  node.has_hidden_calls |=
      cursor.kind == CXCursor_CXXForRangeStmt || cursor.kind == CXCursor_UnexposedDecl;
  if (cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr ||
      cursor.kind == CXCursor_CallExpr) {
    const CXCursor target = clang_getCursorReferenced(cursor);
    const bool is_dispatched =
        clang_CXXMethod_isVirtual(target) != 0 &&
        (cursor.kind != CXCursor_MemberRefExpr || clang_Cursor_isDynamicCall(cursor) != 0);
    if (is_dispatched) {
      node.objects.push_back(clang_getCursorType(clang_getCursorSemanticParent(target)));
    } else {
      add_reference(target, node);
    }
  } else if (cursor.kind == CXCursor_CXXDeleteExpr && !children.empty()) {
    const CXType object =
        clang_getPointeeType(clang_getCanonicalType(clang_getCursorType(children.back())));
    node.objects.push_back(object);
    const auto destructor = special_member(object, is_destructor);
    if (destructor && clang_CXXMethod_isVirtual(*destructor) == 0) add_reference(*destructor, node);
  }
  for (const CXCursor& child : children) read_statement(child, node);
}

// What the compiler adds to a constructor or a destructor: the vtable, and calls for bases and
// fields.
void SymbolGraph::read_implicit_calls(Node& node) {
  const CXCursor owner = clang_getCursorSemanticParent(node.code);
  if (const auto symbols = virtual_symbols_of(owner); symbols && !node.is_standard) {
    node.symbols.push_back(symbols->vtable);
  }
  if (!is_destructor(node.code) && clang_CXXMethod_isDefaulted(node.code) == 0) return;
  for (auto* is_same_kind : {is_destructor, is_default_constructor, is_copy_constructor}) {
    if (!is_same_kind(node.code)) continue;
    for (const CXCursor& part : parts_of(owner)) {
      if (is_same_kind == is_default_constructor && has_default_value(part)) continue;
      const auto member = special_member(clang_getCursorType(part), is_same_kind);
      if (member && clang_CXXMethod_isDeleted(*member) == 0) add_reference(*member, node);
    }
  }
}

void SymbolGraph::read(Node& node) {
  node.is_read = true;
  if (clang_isInvalidDeclaration(node.code) != 0)
    node.error = "'" + qualified_name_of(node.code) + "' is not valid for these types";
  for (const CXCursor& child : children_of(node.code)) read_statement(child, node);
  if (node.code.kind == CXCursor_Constructor || is_destructor(node.code)) read_implicit_calls(node);
}

SymbolGraph::Node& SymbolGraph::node_at(size_t index) {
  if (!nodes_[index].is_read) read(nodes_[index]);
  return nodes_[index];
}

std::vector<size_t> SymbolGraph::reached_from(CXCursor code) {
  std::vector<size_t> reached;
  ++visits_;
  for (std::vector<size_t> pending{node_for(code)}; !pending.empty();) {
    const size_t index = pending.back();
    pending.pop_back();
    if (std::exchange(nodes_[index].last_visit, visits_) == visits_) continue;
    reached.push_back(index);
    append(pending, node_at(index).callees);
  }
  return reached;
}

Verdict SymbolGraph::examine(CXCursor code) {
  Verdict verdict;
  for (const size_t index : reached_from(code)) {
    if (verdict.error.empty()) verdict.error = nodes_[index].error;
    for (const Symbol& symbol : nodes_[index].symbols) {
      if (!contains(verdict.uses, symbol)) verdict.uses.push_back(symbol);
    }
  }
  return verdict;
}

std::vector<Symbol> symbols_used_by(CXCursor code) { return SymbolGraph(false).examine(code).uses; }

}  // namespace infobind

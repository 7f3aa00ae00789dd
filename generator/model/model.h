#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "generator/model/reach.h"
#include "generator/model/target.h"
#include "generator/model/type.h"
#include "infomap/diagnostics.h"

// What the headers declare, as plain data: no libclang handle and no Java.
namespace infobind {

enum class Language { C, Cpp };

struct Header {
  std::string path;
  std::string identity;
  // The file's name, and each way that it was included.
  std::vector<std::string> names;
  // Listed, or followed from a listed header.
  bool is_bound = false;
  // A parent preset binds it.
  bool is_inherited = false;
};

struct Declaration {
  std::string name;
  std::string qualified_name;
  Location location;
  // The index in Model::headers.
  size_t header = 0;
  // Sorts declarations as they stand in the translation unit.
  size_t order = 0;
  // The comment as written.
  std::string comment;
  bool is_deprecated = false;
  // The text of the macro call that produced the name, and the other macros that decorate it.
  std::string generating_macro;
  std::vector<std::string> attribute_macros;
  // Those that stand before the name and have one word for an argument, each with that word.
  std::vector<std::pair<std::string, std::string>> macro_words;
  // False where the parser sees it and the glue's compiler does not.
  bool glue_sees = true;
  // The class that it is a member of, as an index in Model::records.
  std::optional<size_t> parent;
};

// Something that a library must define.
struct Symbol {
  std::string name;
  // For a function outside extern "C": its symbol if the library is C after all.
  std::string plain_name;

  bool operator==(const Symbol&) const = default;
};

// An integer, a floating-point number, or the bytes of a string.
using Constant = std::variant<int64_t, double, std::string>;

enum class Visibility { Public, Protected, Private };

struct Function : Declaration {
  enum class Role { Free, Static, Method, Conversion, Constructor };

  Role role = Role::Free;
  TypePtr type;
  // Absent if the header has the body.
  std::optional<Symbol> symbol;
  // What that body refers to.
  std::vector<Symbol> uses;
  // A C99 inline function has no code until something asks for it.
  bool needs_instantiation = false;
  bool is_macro = false;

  Visibility access = Visibility::Public;
  bool is_const = false;
  // "&" or "&&" after a method's parameters.
  std::string ref_qualifier;
  bool is_virtual = false;
  bool is_pure = false;
  bool is_final = false;
  bool is_deleted = false;
  bool is_explicit = false;
  // It is noexcept, perhaps on a condition.
  bool limits_exceptions = false;
  // It is a copy or move constructor, or a copy or move assignment.
  bool copies = false;
  // Its result may point into its receiver, by [[clang::lifetimebound]].
  bool is_lifetime_bound = false;
  // For an instance of a template: its arguments, such as "<int>", and the rule key that names it.
  std::string template_arguments;
  std::string instance_key;
  // The class that declares it a friend.
  std::optional<size_t> friend_of;
  // No declaration outside that class makes its qualified name usable.
  bool is_hidden_friend = false;
};

struct Variable : Declaration {
  TypePtr type;
  std::optional<Symbol> symbol;
  // What its initialiser refers to.
  std::vector<Symbol> uses;
  std::optional<Constant> value;
};

struct Field : Declaration {
  TypePtr type;
  int64_t bit_offset = 0;
  std::optional<int> bit_width;
  // By [[no_unique_address]], other members may lie within its size.
  bool may_overlap = false;
};

struct Base {
  // The index in Model::records.
  size_t record = 0;
  Visibility access = Visibility::Public;
  bool is_virtual = false;
  // It has the address of the derived object.
  bool is_at_start = false;
};

// What code outside a class may do with it.
struct Abilities {
  bool is_default_constructible = false;
  bool is_copyable = true;
  bool is_assignable = true;
  bool is_destructible = true;
  bool is_trivially_destructible = true;
  bool has_virtual_destructor = false;
  bool is_abstract = false;
  bool is_final = false;
};

// What a class with virtual methods needs from a library.
struct VirtualSymbols {
  Symbol vtable;
  Symbol type_info;
  std::vector<Symbol> methods;
};

// A member template that makes its class from instances of a class template, or those from it.
struct ConversionTemplate {
  // Such as "std::vector". Empty for a constructor that takes any type.
  std::string other;
  bool is_constructor = false;
  bool is_explicit = false;
  // Its class is a template, whose own arguments appear in the other's.
  bool passes_arguments_on = false;
};

struct Record : Declaration {
  // Empty if glue cannot name it.
  std::string spelling;
  // The typedef in whose declaration the body stands, if any.
  std::string defining_typedef;
  // As `order`, of its closing brace.
  size_t end_order = 0;
  bool is_union = false;
  bool is_complete = false;
  // Copying its bytes copies the object.
  bool is_plain = false;
  // Zeroed bytes are not what its constructor would make.
  bool needs_construction = false;
  int64_t size = 0;
  int64_t alignment = 0;
  // An unnamed struct or union member is a field with an empty name.
  std::vector<Field> fields;
  // The fields of its bases that it makes public with `using`.
  std::vector<Field> exposed_fields;
  // As std::type_info gives it; empty in C.
  std::string mangled_name;

  // It has something that a C struct cannot have, such as a method or a base.
  bool is_class = false;
  // A member, of any access and at any depth, can point to something outside the object.
  bool holds_pointers = false;
  std::shared_ptr<const Reach> reach;
  // It has an operator new or delete of its own.
  bool allocates_itself = false;
  Abilities abilities;
  // Whether the lists below were read, which they are not for most classes of other libraries.
  bool has_members = false;
  std::vector<Base> bases;
  // The public ones, and those that a subclass needs: protected constructors and every virtual.
  std::vector<Function> methods;
  bool declares_constructor = false;
  std::vector<ConversionTemplate> conversion_templates;
  // Absent if the headers define every virtual method.
  std::optional<VirtualSymbols> virtual_symbols;

  // It is an instance of a template, or a class inside one.
  bool is_templated = false;
  // Such as "std::vector"; empty unless it is an instance.
  std::string template_name;
  // An argument that is a value has no type.
  std::vector<TypePtr> arguments;
  std::vector<std::string> argument_texts;
  // Why the parser could not instantiate it; empty if it could.
  std::string problem;
};

struct Enumerator : Declaration {
  int64_t value = 0;
};

struct Enum : Declaration {
  TypePtr integer;
  bool is_scoped = false;
  std::vector<Enumerator> enumerators;
  // Its own qualified name, then those of its typedefs; none if it is unnamed.
  std::vector<std::string> names;
};

struct Typedef : Declaration {
  // Of the kind Typedef.
  TypePtr type;
  // What it names is written with "struct", "union" or "class".
  bool names_tag = false;
};

struct Macro : Declaration {
  bool is_function_like = false;
  std::vector<std::string> parameters;
  bool is_empty = false;
  // The tokens after the name of one that is not function-like.
  std::vector<std::string> body;
  // For an initialiser such as "{.x = 1, .y = 2}": the members that it names.
  std::vector<std::string> designators;
  // The type of its expansion; null if that is no expression.
  TypePtr type;
  // For a pointer that was cast from an integer, that integer.
  std::optional<Constant> value;
  // Evaluating it has no effect and always gives the same result.
  bool is_constant = false;
  // It has a value, and yet calls a function, as "(start(), 2)" does.
  bool has_effect = false;
  // The function that it is another name for.
  std::string aliased_function;
  std::vector<Symbol> uses;
  // Set where a rule gave it a signature.
  std::optional<Function> as_function;
};

// A declaration that the model has no form for.
struct Unsupported : Declaration {
  enum class Kind { Template, DeletedFunction, FailedInstance };

  Kind kind = Kind::Template;
  size_t template_parameters = 0;
  // The compiler's message about an instance.
  std::string error{};
};

struct Model {
  const Target* target = kTargets.data();
  Language language = Language::Cpp;
  // Whether the bound headers use what C lacks, and so belong to a C++ library.
  bool uses_cpp = false;
  // The headers define something of which a second copy would matter, such as a static variable.
  bool has_state_in_headers = true;
  // The listed headers that glue must include itself.
  std::vector<Setting> includes;
  std::vector<Header> headers;
  // Every record and typedef that a bound declaration mentions, from any header.
  std::vector<Record> records;
  std::vector<Typedef> typedefs;
  std::vector<Function> functions;
  std::vector<Variable> variables;
  std::vector<Enum> enums;
  std::vector<Macro> macros;
  std::vector<Unsupported> unsupported;
  // The class templates for which a template of operator<< writes to a stream.
  std::set<std::string> printable_templates;
  // The name of every macro, bound or not.
  std::vector<std::string> macro_names;
  // The types that rules spell out, by their text.
  std::map<std::string, TypePtr> named_types;
};

// Whether it makes its class from one value of another type.
inline bool is_converting_constructor(const Function& function) {
  const std::vector<Parameter>& parameters = function.type->parameters;
  return function.role == Function::Role::Constructor && !function.copies && !parameters.empty() &&
         (parameters.size() == 1 || parameters[1].has_default);
}

inline bool is_standard(const Declaration& declaration) {
  return declaration.qualified_name.starts_with("std::") ||
         declaration.qualified_name.starts_with("__gnu_cxx::");
}

// The type by which glue names it.
inline TypePtr glue_type_of(const Record& record) { return named_type(record.spelling); }

inline TypePtr type_of_record(size_t record, const Model& model) {
  Type type;
  type.kind = Type::Kind::Record;
  type.record = record;
  type.name = model.records[record].qualified_name;
  type.spelling = model.records[record].spelling;
  type.size = model.records[record].size;
  return copy_of(std::move(type));
}

// Calls visit(declaration, type), where type is null for a declaration without one.
template <typename SomeModel, typename Visitor>
void for_each_declaration(SomeModel& model, const Visitor& visit) {
  for (auto& function : model.functions) visit(function, function.type.get());
  for (auto& variable : model.variables) visit(variable, variable.type.get());
  for (auto& macro : model.macros) visit(macro, nullptr);
  for (auto& record : model.records) {
    visit(record, nullptr);
    for (auto& field : record.fields) visit(field, field.type.get());
  }
  for (auto& enumeration : model.enums) {
    for (auto& enumerator : enumeration.enumerators) visit(enumerator, nullptr);
  }
}

}  // namespace infobind

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace infobind {

struct Type;
using TypePtr = std::shared_ptr<const Type>;

struct Parameter {
  // Empty if the header gives none.
  std::string name;
  TypePtr type;
  bool nonnull = false;
  bool has_default = false;
  bool is_lifetime_bound = false;
  // The default of a parameter of class type, as code outside its scope writes it. "{}" stands for
  // the class's default value. Empty if there is none, or it cannot be written there.
  std::string default_object{};
};

// A C or C++ type as it was spelled: a typedef stays a link to what it names.
struct Type {
  enum class Kind {
    Void,
    Bool,
    Signed,
    Unsigned,
    Floating,
    Complex,
    Enum,
    Record,
    Typedef,
    Pointer,
    Reference,
    Array,
    Function,
    VaList,
    // What Java has no counterpart for, such as a vector or a pointer to a member.
    Other,
    // Known by its spelling alone: one of the glue's own, or one that a rule writes.
    Named,
  };

  Kind kind = Kind::Other;
  // What a rule calls it: "unsigned int", or a qualified name. Empty for derived and unnamed types.
  std::string name;
  // How glue writes it, without qualifiers. Empty for a pointer or the like, and for a type that
  // glue cannot name.
  std::string spelling;
  bool is_const = false;
  // Volatile or atomic, so that only compiled code may touch it.
  bool is_volatile = false;
  // In bytes, as the parser saw it; 0 if incomplete.
  int64_t size = 0;
  // What a typedef names or a pointer points to, an element, an enum's integer, a function's
  // result.
  TypePtr inner;
  // An array's; absent for [] and for a variable length.
  std::optional<int64_t> length;
  // The index in Model::records.
  size_t record = 0;
  // A template instance's arguments as they were written, with null for each that is no type.
  std::vector<TypePtr> arguments;
  bool is_rvalue = false;
  // The macros that its declaration calls before the declared name. One may have spelled it.
  std::vector<std::string> macros;

  std::vector<Parameter> parameters;
  bool is_variadic = false;
  bool is_noexcept = false;
  bool has_c_convention = true;
};

// The type behind all typedefs.
const Type& core_of(const Type& type);
// The core of the innermost element of an array, or of any other type itself.
const Type& element_of(const Type& type);

// Qualifiers, wherever in the typedef chain or an array's elements they stand.
bool is_const(const Type& type);
bool is_volatile(const Type& type);

bool is_arithmetic(const Type& core);

// The function that a parameter or member of this type points to, or null.
const Type* pointed_function(const Type& type);

// A pointer, a reference, or an array, which crosses as a pointer.
bool is_indirect(const Type& core);

// Whether a parameter of this type can be given a temporary object.
bool takes_temporary(const Type& type);

TypePtr copy_of(Type type);
TypePtr named_type(std::string spelling);
// Such as std::vector<int>.
TypePtr instance_of(const std::string& template_name, TypePtr argument);
TypePtr function_type(TypePtr result, const std::vector<TypePtr>& parameters);
TypePtr pointer_to(TypePtr pointee);
TypePtr reference_to(TypePtr target);
TypePtr rvalue_reference_to(TypePtr target);
TypePtr with_const(const Type& type);
// Without its own qualifiers. A typedef that has one inside gives way to what it names.
TypePtr unqualified(const Type& type);
// What a reference refers to, or any other type itself.
const Type& without_reference(const Type& type);

// A form that "*" or a name can follow in C and C++ alike. Empty if a part cannot be named.
std::string spell(const Type& type);

// The form that a rule or a message uses, such as "const char*" or "int (*)(void*)".
std::string display(const Type& type);

// The first `count` parameters of a function in that form, such as "(int, const char*)".
std::string parameter_list(const Type& function, size_t count);

// As display, with every typedef resolved: equal for equal types.
std::string canonical(const Type& type);

}  // namespace infobind

#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/model/model.h"
#include "generator/plan/java_value.h"
#include "generator/plan/native_function.h"
#include "generator/plan/ownership.h"

// The members of a Java class.
namespace infobind {

constexpr std::string_view kCodeFence = "```";

// A doc comment as plain text. Code stands between backquotes, or between two lines of kCodeFence.
struct Doc {
  std::vector<std::string> lines;
  std::vector<std::pair<std::string, std::string>> parameters;
  std::string returns;
};

// What people wrote around a native method, which is copied as it is.
struct WrittenHead {
  std::string comment;
  std::vector<std::string> modifiers;
  std::string throws_clause;
  // From the type parameters to the closing parenthesis, where the plan's types cannot say it.
  std::string generic_signature;
  // The type variable that it returns, if any.
  std::string result_variable;
};

struct MemberHead {
  std::string name;
  // That of its declaration in the headers.
  size_t order = 0;
  Doc doc;
  std::vector<Annotation> annotations;
  bool is_static = true;
  bool is_protected = false;
  // It takes the place of the doc and the two flags above.
  std::optional<WrittenHead> written;
};

// One Java method.
struct Overload {
  JavaValue result;
  std::vector<JavaValue> parameters;
  // It copies strings or arrays to the thread's stage.
  bool is_staged = false;
  // It passes the native's pinned parameters in place.
  bool is_critical = false;
  // Unless Java has made a callback, which the function might call.
  bool may_have_to_copy = false;
  std::vector<ownership::Use> uses{};
  std::vector<ownership::Step> ownership{};
  // This constructor is also a private method `allocate`, for written constructors to call.
  bool has_allocator = false;
};

// A Java method that converts some of its arguments as C++ would, and calls an Overload with them.
struct ConvertingOverload {
  struct Parameter {
    enum class Way {
      Unchanged,
      // It is given to a constructor of the Overload's parameter.
      Constructed,
      // Its type is a ConvertibleInterface.
      Asked,
    };

    JavaType type;
    Way way = Way::Unchanged;
    // Nothing can point to what was made of it once the call is over.
    bool is_closed = false;
  };

  // The index in Routine::overloads.
  size_t target = 0;
  std::vector<Parameter> parameters;
};

// The Java overloads of one C function.
struct Routine : MemberHead {
  enum class Role {
    Method,
    // A method that returns its receiver.
    Chaining,
    // toString(), which must not throw for an object that is closed or NULL.
    Description,
    Constructor,
    // A method that does a constructor's work.
    Allocator,
    // A static method in place of a constructor.
    Factory,
    // A constructor that passes its arguments to the superclass.
    Forwarder,
  };

  Role role = Role::Method;
  std::optional<JavaValue> receiver;
  // All overloads share them.
  std::vector<std::string> parameter_names;
  std::vector<Overload> overloads;
  std::vector<ConvertingOverload> converting_overloads;
  // A constructor that C++ calls by itself, where it needs the class and has such an argument.
  bool is_implicit = false;
  // Absent for a Forwarder, and where the ownership steps do all the work.
  std::optional<NativeFunction> native;
  // It frees an Adopted object.
  std::optional<NativeFunction> deleter;
};

struct Dimension {
  // The array, as in "cell[0]".
  std::string designator;
  // Absent for an array that runs on past its declared end.
  std::optional<int64_t> count;
};

// How an accessor reaches its value.
namespace reach {

// Java reads and writes these two itself.
struct Number {};
struct Pointer {};
// An element of the array that a T** member points to. It adds an index.
struct PointerElement {};
// A struct or an array in place. The setter copies.
struct View {
  // Absent for a flexible array. A field takes its size from the layout instead.
  std::optional<int64_t> bytes;
};
// Through the glue, as a bit-field must be.
struct Compiled {
  NativeFunction load;
  std::optional<NativeFunction> store;
};

}  // namespace reach

// The getter, named `name`, and the setter of a field or a global. Both take an index for each
// dimension.
struct Accessor : MemberHead {
  std::variant<reach::Number, reach::Pointer, reach::PointerElement, reach::View, reach::Compiled>
      reach;
  // Empty if it is read-only.
  std::string setter;
  // The member with each index 0, as in "cell[0][0].u".
  std::string designator;
  std::vector<Dimension> dimensions;
  Carrier carrier = Carrier::Void;
  JavaValue read;
  JavaValue write;
  // It gives the address of a global.
  std::optional<NativeFunction> locate;

  template <typename Reach>
  bool is() const {
    return std::holds_alternative<Reach>(reach);
  }
};

struct ConstantField : MemberHead {
  JavaType type;
  // Without a value, the method of the same name supplies it at load.
  std::optional<Constant> value;
};

// A native of a hand-written FunctionPointer for the address of the function: JavaCPP's `get`,
// `put` or `allocate`.
struct AddressAccessor : MemberHead {
  enum class Role { Getter, Setter, Allocator };

  Role role = Role::Getter;
};

// A hand-written native that C++ has no counterpart for, and that throws.
struct Refusal : MemberHead {
  std::string signature;
  std::string message;
};

// Java that people wrote, which is copied as it is.
struct WrittenText : MemberHead {
  std::string text;
};

using Member =
    std::variant<Routine, Accessor, ConstantField, AddressAccessor, Refusal, WrittenText>;

const MemberHead& head_of(const Member& member);
std::vector<const NativeFunction*> natives_of(const Member& member);
std::vector<const NativeFunction*> natives_of(const Accessor& accessor);
bool is_constructor(const Routine& routine);
size_t index_count(const Accessor& accessor);

}  // namespace infobind

#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "generator/model/model.h"

// The binding plan: for each Java member, how each value crosses and who owns it. It knows nothing
// of JNI, and the emitters that read it decide nothing.
namespace infobind {

// What a value is at the flat C boundary.
enum class Carrier { Void, Bool, I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, Address };

// The native half of a crossing.
struct NativeValue {
  enum class Passing {
    // The carrier is the C type, or differs from it in name alone.
    Direct,
    // A number that compiled code must convert, such as a long double.
    Converted,
    // The address of a reference's target.
    Referent,
    // The address of a value that is copied. A result is written to an address that leads the
    // parameters.
    Pointee,
    VaList,
    // `pattern` converts it.
    Adapted,
  };

  Carrier carrier = Carrier::Void;
  Passing passing = Passing::Direct;
  // The type to cast the carrier to, or the type that an address points to.
  std::string cpp_type;
  // C++ in which "@" stands for a parameter's carrier, or for the expression that gives a result.
  std::string pattern{};
};

struct NativeParameter {
  std::string name;
  NativeValue value;
  // A critical call takes it as an array and an offset.
  bool is_pinned = false;
  bool is_written = false;
};

// A C++ method that calls Java. Its arguments cross as results do, and its result as a parameter.
struct Override {
  struct Argument {
    std::string cpp_type;
    // Void if Java does not get it.
    NativeValue value;
    // How its new contents come back, if they do.
    std::optional<NativeValue> written_back;
    bool is_pointer = false;
  };

  std::string name;
  std::string result_type;
  bool returns_value = false;
  // Void if Java gives none.
  NativeValue result;
  std::vector<Argument> arguments;
  // Such as " const".
  std::string qualifiers;
  bool is_noexcept = false;
  // The class whose body runs where Java has no override; empty if there is none.
  std::string fallback_class;
};

// A C++ class whose methods call a Java object. Without a base, it is a function object.
struct Subclass {
  std::string name;
  std::string base;
  std::vector<Override> methods;
};

// One function at the flat C boundary.
struct NativeFunction {
  enum class Action {
    // Calls `subject` with the parameters.
    Call,
    // Calls the first parameter, a function pointer, with the others.
    CallPointer,
    // Calls the first of `needs` by its address, with the carriers as they are. It spares the
    // wrapper a jump through the procedure linkage table.
    CallSymbol,
    // These three work on the expression `subject`, which may use the parameters. Assign stores
    // the last one.
    Evaluate,
    Assign,
    Locate,
    // `subject` is an expression in which "@0", "@1", ... stand for the converted parameters.
    Expand,
  };

  // Unique in the binding.
  std::string name;
  Action action = Action::Call;
  std::string subject;
  std::vector<NativeParameter> parameters;
  NativeValue result;
  // False for a plain C function, which is called by its symbol, the first of `needs`.
  bool is_wrapped = true;
  // Set where the process has another function of the same name, which a call by name would reach.
  // The wrapper then takes the address of the first of `needs`, and casts it to this type.
  std::string target_type;
  // Its symbol takes and returns exactly the carriers, a method's receiver being the first.
  bool has_carrier_signature = false;
  // The wrapper reports C++ exceptions through its error channel.
  bool catches = false;
  // The call ends with a null pointer, so that a list with a sentinel is empty and not garbage.
  bool is_variadic = false;
  // `subject` is a macro, which must stay defined for it.
  bool uses_macro = false;
  // Symbols to check at load. Without one of them, a call throws.
  std::vector<std::string> needs;
  // It must be defined before the wrapper.
  std::shared_ptr<const Subclass> subclass;
};

// What a parameter is called in C glue, where any plain name might be a macro or a type.
inline std::string glue_name(const std::string& parameter) { return "arg_" + parameter; }

struct JavaType {
  enum class Form { Void, Primitive, Pointer, Buffer, Array, String };

  Form form = Form::Void;
  // The qualified class of a Pointer; the primitive of a Primitive, Buffer or Array.
  std::string name = "void";
  std::vector<std::string> annotations;
  // The Java enum that stands for a Primitive, if any.
  std::string enum_class{};
  bool is_varargs = false;
};

// The Java half of a crossing.
struct JavaValue {
  enum class Transfer {
    // A primitive, converted to or from the carrier.
    Number,
    // An address that the other side borrows; arrays and strings are staged.
    Address,
    // The address of `count` elements that are copied. Java owns such a result.
    Copy,
    // The address of a cell that holds the pointer's address and may receive a new one.
    Cell,
    // A number below `count`.
    Index,
    // The address of a C function, of a receiver, or of a container's iterator.
    Function,
    Self,
    Iterator,
    // A new C++ object, which Java frees through `helper`.
    Owned,
    // An object that C++ moves from, and that is then closed.
    Moved,
    // A view of the receiver as one of its bases.
    Base,
    // These travel in an infobind_span or an infobind_box. Whole is a container in place of its
    // elements. For a Shared parameter, `helper` starts the sharing.
    Text,
    Elements,
    Whole,
    Shared,
    Unique,
    // A lambda, from which an object of the class `cast_to` is made.
    Lambda,
    // A lambda that C++ gets as a peer.
    Peer,
  };

  // Which arguments of this parameter the receiver keeps alive.
  enum class Keep {
    None,
    Latest,
    Each,
    // Not the argument, but what that keeps.
    Same,
  };

  JavaType type;
  Transfer transfer = Transfer::Number;
  // Native code may write through it.
  bool is_writable = false;
  // Null is refused.
  bool is_required = false;
  // It points to a C string, whose end gives a result's length.
  bool is_text = false;
  int64_t count = 1;
  // 0 for that of malloc.
  int64_t alignment = 0;
  // The class that native code expects; an object of a subclass may have another address.
  std::string cast_to{};
  // A native of the helper class.
  std::string helper{};
  Keep keep = Keep::None;
};

// A doc comment as plain text.
struct Doc {
  std::vector<std::string> lines;
  std::vector<std::pair<std::string, std::string>> parameters;
  std::string returns;
};

struct MemberHead {
  std::string name;
  size_t order = 0;
  Doc doc;
  std::vector<std::string> annotations;
  bool is_static = true;
  bool is_protected = false;
  // As a rule wrote them, in place of the doc and the two flags above.
  std::optional<std::string> written_opening;
  std::string throws_clause;
};

struct Overload {
  JavaValue result;
  std::vector<JavaValue> parameters;
};

// Java methods over one native function. They share the native's parameter names.
struct Routine : MemberHead {
  enum class Role {
    Method,
    // A method that returns its receiver.
    Chaining,
    Constructor,
    // A method that does a constructor's work.
    Allocator,
    // A static method in place of a constructor.
    Factory,
    // A constructor that passes its arguments to the superclass, and has no native.
    Forwarder,
    // Calls the receiver's destructor.
    Destructor,
  };

  // What a result has to do with the receiver and the arguments.
  enum class Tie {
    // If it is an address that Java does not own, it keeps them alive.
    Borrowed,
    // It is closed with the receiver, too.
    Part,
    // It is a value that may point into the receiver, or into any of them.
    FromReceiver,
    FromAll,
  };

  Role role = Role::Method;
  // Its parameters are the receiver, the flag for `peer_class`, those of the overloads, and the
  // new peer, as far as it has each.
  NativeFunction native;
  std::optional<JavaValue> receiver;
  // The native learns whether the receiver is of the C++ subclass that was made for this class.
  std::string peer_class;
  bool makes_peer = false;
  Tie tie = Tie::Borrowed;
  // Native code may hold on to copies of strings and arrays.
  bool is_lasting = false;
  // The first of the numbers under which arguments are kept.
  int keep_slot = 0;
  // A constructor's parameter is a count of objects.
  bool makes_array = false;
  std::vector<Overload> overloads;
  // Java owns the result, and frees it with `deleter` or else with C's free.
  bool owns_result = false;
  std::optional<NativeFunction> deleter;
  // This is some other function's deleter.
  bool deletes_argument = false;
};

struct Dimension {
  // The array, as in "cell[0]".
  std::string designator;
  // Absent for an array that runs on past its declared end.
  std::optional<int64_t> count;
};

// The getter, named `name`, and the setter of a field or a global. Both take an index for each
// dimension.
struct Accessor : MemberHead {
  enum class Access {
    // Read and written from Java.
    Number,
    Pointer,
    // An element of the array that a T** member points to; it adds an index.
    PointerElement,
    // A struct or an array in place. The setter copies.
    View,
    // Through `load` and `store`, as a bit-field must be.
    Compiled,
  };

  Access access = Access::Number;
  // Empty if it is read-only.
  std::string setter;
  // The member with each index 0, as in "cell[0][0].u".
  std::string designator;
  std::vector<Dimension> dimensions;
  Carrier carrier = Carrier::Void;
  JavaValue read;
  JavaValue write;
  // The size of a View; absent for a flexible array. A field takes it from the layout instead.
  std::optional<int64_t> bytes;
  // `locate` gives the address of a global.
  std::optional<NativeFunction> locate, load, store;
};

struct ConstantField : MemberHead {
  JavaType type;
  // Without a value, the method of the same name supplies it at load.
  std::optional<Constant> value;
};

// Java from a rule.
struct WrittenText : MemberHead {
  std::string text;
};

using Member = std::variant<Routine, Accessor, ConstantField, WrittenText>;

// The Java half of an Override.
struct JavaOverride {
  std::string name;
  // Those that a subclass may override; with none, a call throws.
  std::vector<Overload> overloads;
  // For each overload and parameter: how new contents go back, if they do.
  std::vector<std::vector<std::optional<JavaValue>>> written_back;
  int keep_slot = 0;
};

// How an address moves between a class and one of its bases.
struct BaseCast {
  std::string base_class;
  // Empty if the address stays.
  std::string helper;
  // C++ has no such cast, as from a virtual base that has no virtual method.
  bool is_impossible = false;
};

// What a container's class adds in Java, on top of its natives.
struct ContainerApi {
  enum class Walk { None, ByIndex, ByIterator, ByEntry };

  Walk walk = Walk::None;
  // An element, or a key and a value.
  std::vector<JavaType> reads;
  // The types from which it can be filled, and whether that needs a constructor.
  std::vector<JavaType> writes;
  // For a vector of vectors: the same of the inner one.
  std::vector<JavaType> inner_reads;
  std::vector<JavaType> inner_writes;
  bool is_constructible = false;
  bool has_text = false;
};

// How native code calls the Java override of a function pointer's one method, `call`.
struct Upcall {
  // See infobind_upcall.
  std::string shape;
  // Only libffi can receive a struct by value, since the JNI layer knows no structs.
  bool has_thunks = true;
};

struct LayoutEntry {
  std::string designator;
  bool has_size = true;
};

struct JavaClass {
  enum class Kind {
    // Holds functions, globals and constants.
    Global,
    // A superclass of it, for what one class file cannot hold.
    GlobalPart,
    Struct,
    // An opaque struct, or another name for its base class.
    Handle,
    Callback,
    // Another name for a Callback class.
    CallbackAlias,
    // Its constant fields are the constants.
    Enum,
    // The one method of `overrides`, for a lambda.
    Callable,
    // From a rule, which gave `written_head`.
    Written,
    // Internal natives that any class of the binding may call.
    Helpers,
  };

  Kind kind = Kind::Handle;
  std::string qualified_name;
  // The class that it is nested in, if any.
  std::string outer;
  // Names its natives and its layout in the glue.
  std::string key;
  std::string base;
  size_t order = 0;
  Doc doc;
  std::vector<std::string> annotations;
  std::vector<Member> members;

  // A struct's C type, and the members whose places the glue supplies.
  std::string cpp_type;
  std::vector<LayoutEntry> layout;
  int64_t alignment = 0;
  // Whether it has constructors besides the cast, and whether those allocate.
  bool is_constructible = true;
  bool allocates = false;

  std::optional<Upcall> upcall;

  // Its members find their place through the receiver's casts.
  bool may_be_base = false;
  // To its C++ base, if that lies elsewhere; and from each class above it, the nearest first.
  std::optional<BaseCast> upcast;
  std::vector<BaseCast> downcasts;

  std::shared_ptr<const Subclass> subclass;
  std::vector<JavaOverride> overrides;
  bool is_abstract = false;
  // For a std::function: the interface through which it calls Java.
  std::string callable;
  std::optional<ContainerApi> container;
  std::string written_head;
  std::string enum_primitive;
};

struct ExceptionMapping {
  std::string cpp_type;
  std::string java_class;
};

struct Plan {
  // The first is the global class.
  std::deque<JavaClass> classes;
  // The name of the glue library, and the prefix of its C symbols and files.
  std::string library;
  std::string prefix;
  std::vector<std::string> preloads;

  Language language = Language::Cpp;
  std::vector<std::string> includes;
  // As for -D: NAME or NAME=VALUE.
  std::vector<std::string> defines;
  // Names that glue uses and that headers also define as macros.
  std::set<std::string> hidden_macros;
  // C++ symbols that the library has under their C names.
  std::map<std::string, std::string> c_symbols;
  std::set<std::string> optional_symbols;
  std::vector<std::string> inline_instances;
  // Derived types come before their bases.
  std::vector<ExceptionMapping> exceptions;
  std::string helper_class;
  // From rules. Java that rules wrote also gets the runtime's classes.
  std::set<std::string> java_imports;
};

const MemberHead& head_of(const Member& member);
std::vector<const NativeFunction*> natives_of(const Member& member);
std::vector<const NativeFunction*> natives_of(const JavaClass& java_class);
bool has_native(const Routine& routine);
bool is_constructor(const Routine& routine);
// An array or a buffer.
bool is_heap_data(const JavaValue& value);
bool is_critical(const NativeFunction& native);

}  // namespace infobind

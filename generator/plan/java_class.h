#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/plan/member.h"

namespace infobind {

// An override gives it a new object through OutParameters, and not through its argument.
inline bool is_smart_pointer(const JavaValue& value) {
  return value.is<transfer::Shared, transfer::Unique>();
}

// The Java half of an Override: the Java methods that C++ may end up calling for it.
struct JavaOverride {
  struct Method {
    Overload overload;
    // For each parameter: how its new contents go back, if they do.
    std::vector<std::optional<JavaValue>> written_back;
  };

  std::string name;
  // With none, a call throws.
  std::vector<Method> methods;
  // The overloads that cannot take what C++ has. If Java overrides only these, a call throws too.
  std::vector<std::vector<JavaValue>> unreachable{};
  // It is hand-written with a throws clause.
  bool may_throw_checked = false;
};

// What C++ can call in an object of a Java class.
struct Overrides {
  std::shared_ptr<const Subclass> subclass;
  // One for each method of the subclass.
  std::vector<JavaOverride> methods{};
  // Only a Java subclass can be made.
  bool is_abstract = false;
};

// How an address moves between a class and one of its bases.
struct BaseCast {
  std::string base_class;
  // A helper native; absent if the address stays.
  std::optional<std::string> helper{};
  // C++ has no such cast, as from a virtual base that has no virtual method.
  bool is_impossible = false;
};

// C++ would convert where a cast constructor of `target` is given this object. The cast then starts
// from the result of `method`.
struct CastRoute {
  std::string target;
  std::string method;
};

// The accessors that a sequence of pairs, or a sequence of those, has for the pairs' members.
struct PairAccess {
  // How many indices lead to a pair.
  size_t depth = 1;
  // For `first` and then `second`.
  std::array<JavaType, 2> reads;
  std::array<std::vector<JavaType>, 2> writes;
};

// What a container's class adds in Java, on top of its natives.
struct ContainerApi {
  enum class Walk { None, ByIndex, ByIterator, ByEntry };

  Walk walk = Walk::None;
  // An element, or a key and a value.
  std::vector<JavaType> reads;
  // The types from which it can be filled.
  std::vector<JavaType> writes;
  // For a vector of vectors: the same of the inner one.
  std::vector<JavaType> inner_reads;
  std::vector<JavaType> inner_writes;
  std::optional<PairAccess> pairs;
  bool is_constructible = false;
  // One number or string fills it too. Otherwise a small number is a size to its constructor.
  bool takes_one_value = false;
  // It can be filled through another of its class, and so from its own elements.
  bool can_swap = false;
  // toString may show an element as text.
  bool has_text = false;
};

// The members of a struct whose offsets and sizes the glue supplies.
struct Layout {
  struct Entry {
    std::string designator;
    bool has_size = true;
  };

  TypePtr type;
  std::vector<Entry> entries{};
  // Its members find their place through the receiver's casts.
  bool may_be_base = false;
  // By which it is found in a C++ exception.
  std::string mangled_name{};
};

// `count` members of one type, in a struct that travels in the same registers as the real one. Void
// stands for an empty word, which takes none.
struct StructPiece {
  Carrier carrier = Carrier::Void;
  int64_t count = 1;
};

// Holds functions, globals and constants.
struct GlobalClass {};

// A superclass of the global class, for what one class file cannot hold.
struct GlobalPart {};

// The classes that C++ converts to `target` by itself implement it, as does that class.
struct ConvertibleInterface {
  std::string target;
};

// How a class implements a ConvertibleInterface.
struct ImplicitConversion {
  std::string interface;
  std::string target;
};

constexpr const char* kEqualsMethod = "equals$";
constexpr const char* kHashMethod = "hash$";

// A struct, a C++ class, an opaque handle, or another name for one of those.
struct PointerClass {
  // Absent for a handle, and for another name.
  std::optional<Layout> layout{};
  // It knows the size of its struct, itself or through its superclass.
  bool has_size = false;
  // 0 for that of malloc.
  int64_t alignment = 0;
  // It has the plain constructors, which make zeroed memory or else a NULL pointer.
  bool is_constructible = true;
  // To its C++ base, if that lies elsewhere; and from each class above it, the nearest first.
  std::optional<BaseCast> upcast{};
  std::vector<BaseCast> downcasts{};
  std::vector<CastRoute> routes{};
  // A constructor template takes objects of any class, so a cast must not reinterpret one.
  bool is_made_from_any = false;
  // A superclass is hand-written, so its static fields may be objects of this class.
  bool has_written_ancestor = false;
  // It is a smart pointer. Its superclass is the class of its object, to which `upcast` leads.
  bool is_smart_pointer = false;
  // Its equals and hashCode call its methods kEqualsMethod and kHashMethod.
  bool has_equality = false;
  std::optional<Overrides> overrides{};
  std::optional<ContainerApi> container{};
  std::vector<ImplicitConversion> conversions{};
};

// A function pointer. Java can call it, and C can call a Java override of `call`.
struct CallbackClass {
  Routine call;
  // For the result and then each argument: its pieces if it is a struct by value.
  std::vector<std::vector<StructPiece>> structs;
  // A hand-written `call` that is no native is among the members, and only C calls it.
  bool has_own_body = false;
};

// Another name for a CallbackClass.
struct CallbackAlias {};

// Its constant fields are the constants.
struct EnumClass {
  std::string primitive;
};

// The interface through which a std::function calls a lambda.
struct CallableInterface {
  Overrides overrides;
};

// A hand-written class that is of no other kind, or whose kind is not known yet.
struct WrittenClass {};

// What people wrote around the members of a class.
struct WrittenForm {
  // What precedes its body, and what ends that.
  std::string head{};
  std::string tail{};
  // The class that its file is named after; empty if it is from a rule. In a file, every line keeps
  // its number.
  std::string file{};
  bool has_constructor = false;
  bool has_plain_constructor = false;
  // The one that takes a Pointer. Generated Java needs that if the class is wrapped around
  // addresses.
  bool has_cast_constructor = false;
  bool is_wrapped = false;
};

// Declares the native methods of all classes. A binding has one.
struct NativesClass {
  // Those that generated Java calls for its own ends, such as casts and deleters.
  std::vector<NativeFunction> helpers{};
};

using ClassKind =
    std::variant<GlobalClass, GlobalPart, PointerClass, CallbackClass, CallbackAlias, EnumClass,
                 CallableInterface, ConvertibleInterface, WrittenClass, NativesClass>;

struct JavaClass {
  ClassKind kind;
  std::string qualified_name;
  // The class that it is nested in, if any.
  std::string outer;
  // Names it in the glue's table.
  std::string key;
  std::string base;
  size_t order = 0;
  Doc doc;
  std::vector<Annotation> annotations;
  std::vector<Member> members;
  // It takes the place of the base, the doc, the annotations, and the constructors of its kind.
  std::optional<WrittenForm> written;

  // Whether its kind is any of these.
  template <typename... Kinds>
  bool is() const {
    return (std::holds_alternative<Kinds>(kind) || ...);
  }
  template <typename Kind>
  Kind& as() {
    return std::get<Kind>(kind);
  }
  template <typename Kind>
  const Kind& as() const {
    return std::get<Kind>(kind);
  }
};

std::vector<const NativeFunction*> natives_of(const JavaClass& java);
// Each is null if the class has none.
const Layout* layout_of(const JavaClass& java);
const Overrides* overrides_of(const JavaClass& java);

}  // namespace infobind

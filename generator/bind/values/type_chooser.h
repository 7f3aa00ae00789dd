#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/bind/classes/class_registry.h"
#include "generator/bind/rules/adapters.h"

namespace infobind {

// Where a type is used.
struct Site {
  enum class Use {
    // A function's parameter, which has an overload for each Java type.
    Parameter,
    // Any other value that Java hands over, and one that it receives.
    ToNative,
    ToJava,
  };

  Use use = Use::Parameter;
  // The class of a function pointer without a typedef is named after `name` and nested in `outer`.
  std::string name;
  std::string outer;
  // Those of the declaration that uses it.
  size_t order = 0;
  Location location;
  // Compiled code converts the value, as it does for a call but not for a field or a C callback.
  bool has_glue = false;
  // The callee may hold on to the address of a string or a vector that glue makes.
  bool is_lasting = false;
};

// The Java types for one use of a C type.
struct Choice {
  struct Entry {
    JavaType type;
    // It stands for the pointer that the C value points to.
    bool is_cell = false;
  };

  std::vector<Entry> entries;
  // They point to a value that C passes whole.
  bool is_by_value = false;
  // A rule allows them to differ from the C type.
  bool is_cast = false;
  // The rule that listed them, if any.
  const Info* rule = nullptr;
};

// A pointer, a reference, or an array, which crosses as a pointer.
bool is_indirect(const Type& core);

// Follows a type's typedef chain through the rules to its Java types.
class TypeChooser {
 public:
  // Gives the class for a function pointer type; `name` is one that a rule chose, or empty.
  using CallbackNamer =
      std::function<std::string(const Type& type, const Site& site, const std::string& name)>;

  TypeChooser(const Model& model, Rules& rules, ClassRegistry& classes, Diagnostics& diagnostics)
      : model_(model), rules_(rules), classes_(classes), diagnostics_(diagnostics) {}

  void set_callback_namer(CallbackNamer namer) { callback_namer_ = std::move(namer); }

  // Throws Unbindable if a rule skips the type.
  Choice choose(const Type& type, const Site& site);

  struct Adaptation {
    Adapter adapter = Adapter::None;
    // A rule's annotation chose it.
    bool is_asked = false;
    // The Java types, if a rule lists them.
    std::optional<Choice> listed;
  };

  // `value` is a class, perhaps under typedefs.
  Adaptation adaptation_of(const Type& value, bool is_written, const Site& site);

 private:
  struct Walk {
    const Info* rule = nullptr;
    const std::vector<std::string>* entries = nullptr;
    std::string alias;
    bool is_cast = false;
    Adapter adapter = Adapter::None;
    std::vector<std::string> annotations;
  };

  const Info& rule_on(const Type& layer, bool is_constant);
  std::optional<Type> substitute(const Type& type, int depth);
  Walk walk(const Type& type, bool as_pointee, bool is_constant);
  Choice choose_value(const Type& type, const Site& site);
  Choice choose_pointer(const Type& type, const Type& pointee, const Site& site, Walk& outer);
  Choice from_rule(const Walk& found, const Type& subject, const Site& site);
  JavaType resolve(const std::string& name, const Type& subject, const Site& site,
                   const Info& rule);
  std::string class_of(const Type& target, const Site& site, const std::string& alias) const;

  const Model& model_;
  Rules& rules_;
  ClassRegistry& classes_;
  Diagnostics& diagnostics_;
  CallbackNamer callback_namer_;
};

}  // namespace infobind

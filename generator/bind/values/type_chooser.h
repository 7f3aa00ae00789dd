#pragma once

#include <string>
#include <vector>

#include "generator/bind/rules/adapters.h"
#include "generator/bind/values/callback_classes.h"
#include "generator/bind/values/macro_types.h"

namespace infobind {

// The Java types for one use of a C type.
struct Choice {
  struct Entry {
    JavaType type;
    // It stands for the pointer that the C value points to.
    bool is_cell = false;
  };

  std::vector<Entry> entries;
  // The first is for an overload of its own, and the positions count from the second.
  bool starts_with_table = false;
  // They point to a value that C passes whole.
  bool is_by_value = false;
  // A rule allows them to differ from the C type.
  bool is_cast = false;
  // The rule that listed them, if any.
  const Info* rule = nullptr;
};

// Follows a type's typedef chain through the rules to its Java types.
class TypeChooser {
 public:
  TypeChooser(const BindContext& context, CallbackClasses& callbacks)
      : context_(context), callbacks_(callbacks), macro_types_(context) {}

  // Throws Unbindable if a rule skips the type.
  Choice choose(const Type& type, const Site& site);

  // Whether it is a typedef of a reference or a pointer to a skipped class, and has Java types of
  // its own. Nothing is then to be asked about that class.
  bool replaces_skipped_class(const Type& type);

  struct Adaptation {
    Adapter adapter = Adapter::None;
    // A rule's annotation chose it.
    bool is_asked = false;
    // The Java types, if a rule lists them.
    std::optional<Choice> listed;
  };

  // `value` is a class, perhaps under typedefs.
  Adaptation adaptation_of(const Type& value, bool may_change, const Site& site);

 private:
  // What the rules along a typedef chain say.
  struct Walk {
    const Info* rule = nullptr;
    const std::vector<std::string>* entries = nullptr;
    std::string alias;
    bool is_cast = false;
    Adapter adapter = Adapter::None;
    std::vector<Annotation> annotations;
  };

  const Info& rule_on(const Type& layer, bool is_constant);
  std::optional<Type> substitute(const Type& type, int depth);
  Walk walk(const Type& type, bool as_pointee, bool is_constant);
  Choice choose_value(const Type& type, const Site& site);
  Choice choose_pointer(const Type& type, const Type& pointee, const Site& site, Walk& outer);
  Choice choose_cells(const Type& pointer, const Site& site);
  Choice choose_callback(const Type& type, const Site& site);
  Choice as_cells(Choice pointee, const Site& site) const;
  bool takes_alias(const Type& target, const Site& site) const;
  bool is_named_by_typedefs(const Type& target) const;
  Choice from_rule(const Walk& found, const Type& subject, const Site& site);
  JavaType resolve(const std::string& name, const Type& subject, const Site& site,
                   const Info& rule);
  std::string class_of(const Type& target, const Site& site, const std::string& alias) const;

  const BindContext& context_;
  CallbackClasses& callbacks_;
  MacroTypes macro_types_;
};

}  // namespace infobind

#pragma once

#include <set>
#include <string>

#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/written/written_crossing.h"

namespace infobind {

// Adds the Java of javaText rules to the plan, with glue for its native methods.
class WrittenBinder {
 public:
  WrittenBinder(const Model& model, ClassRegistry& classes, HelperNatives& helpers,
                RoutineBinder& routines, Plan& plan, Diagnostics& diagnostics)
      : model_(model),
        classes_(classes),
        helpers_(helpers),
        routines_(routines),
        plan_(plan),
        diagnostics_(diagnostics),
        crossings_(classes, helpers, model.language) {}

  // Puts the rule's text into `java` in place of a declaration, once for all its overloads.
  void bind(const Info& rule, JavaClass& java, const Declaration& replaced);

 private:
  struct Context {
    const Info& rule;
    const Declaration& replaced;
    const std::vector<WrittenMember>& siblings;
  };

  void add_members(const Context& context, JavaClass& java);
  void add_class(const Context& context, const WrittenMember& member, JavaClass& outer);
  void add_native(const Context& context, const WrittenMember& method, JavaClass& java);
  void plan_access(const Context& context, const WrittenMember& method, const JavaClass& java,
                   Draft& draft);
  bool is_variable(const std::string& name, const JavaClass& java) const;

  const Model& model_;
  ClassRegistry& classes_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  Plan& plan_;
  Diagnostics& diagnostics_;
  WrittenCrossings crossings_;
  std::set<std::string> done_;
};

}  // namespace infobind

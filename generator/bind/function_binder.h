#pragma once

#include <map>
#include <string>

#include "generator/bind/crossing.h"
#include "generator/bind/linkage.h"

namespace infobind {

// The Java signatures in the global class, each with the declaration that has it.
class Signatures {
 public:
  // Throws Unbindable if another declaration has the signature. `meaning` is the C type without
  // const; the user is warned only of a loss, where it differs.
  void require_free(const std::string& signature, const std::string& meaning = "") const;
  // False if it is taken.
  bool claim(const std::string& signature, const Declaration& owner,
             const std::string& meaning = "");

 private:
  std::map<std::string, Setting> owners_;
};

// Plans the Java methods of a free function.
class FunctionBinder {
 public:
  FunctionBinder(const Model& model, Rules& rules, CrossingPlanner& crossings, Linkage& linkage,
                 UniqueNames& native_names, Signatures& signatures, Diagnostics& diagnostics);

  // Each of these throws Unbindable.
  Routine bind(const Function& function, const Info& rule);
  // Binds the function once more, under the name of a macro that stands for it.
  Routine bind_alias(const Macro& macro, const Info& rule);
  // A method that evaluates a macro.
  Routine bind_getter(const Macro& macro, const Info& rule);

 private:
  struct Planned {
    NativeFunction native;
    std::string meaning;
    Crossing result;
    std::vector<Crossing> parameters;
  };

  Planned plan(const Function& function, const Info& rule);
  void apply_ownership(const Function& function, const Info& rule, Planned& planned,
                       Routine& routine);
  void apply_critical(const Function& function, const Info& rule, Planned& planned);
  void add_overloads(const Declaration& owner, const Planned& planned, Routine& routine);

  const Model& model_;
  Rules& rules_;
  CrossingPlanner& crossings_;
  Linkage& linkage_;
  UniqueNames& native_names_;
  Signatures& signatures_;
  Diagnostics& diagnostics_;
  std::map<std::string, const Function*> functions_;
};

}  // namespace infobind

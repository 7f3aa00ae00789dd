#pragma once

#include <functional>
#include <map>
#include <string>

#include "generator/bind/classes/context.h"
#include "generator/bind/link/helper_natives.h"
#include "generator/bind/routines/lifetimes.h"

namespace infobind {

// Applies the rules `owned` and `deleter`, to a result or to what comes out of a T** parameter.
class OwnedResults {
 public:
  // Makes the draft of a call to a deleter.
  using DraftMaker = std::function<Draft(const Function&)>;

  OwnedResults(const BindContext& context, Linkage& linkage, HelperNatives& helpers,
               DraftMaker make_draft);

  // Throws Unbindable if the function gives no pointer.
  void apply(const DeclaredCall& declared, const Info& rule, Draft& draft);

 private:
  // How a deleter takes an object.
  enum class Taking { Not, Directly, ByCell };

  Taking taking_of(const Function& deleter, const Type& object) const;
  bool starts_with(const Type& object, const Type& part) const;
  // The overload that can free `object`; null if there is none.
  const Function* deleter_for(const Info& rule, const Type& object) const;
  Transfer transfer_for(const Type& object, const Info& rule, Draft& draft);
  void report_unfit(const Info& rule, const Type& object) const;
  void own_outputs(const DeclaredCall& declared, const Info& rule, Draft& draft);

  const BindContext& context_;
  Linkage& linkage_;
  HelperNatives& helpers_;
  DraftMaker make_draft_;
  std::multimap<std::string, const Function*> functions_;
};

}  // namespace infobind

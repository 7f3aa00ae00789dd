#pragma once

#include "generator/bind/values/crossing.h"
#include "generator/bind/values/crossing_planner.h"
#include "generator/bind/values/ownership_steps.h"

namespace infobind {

// Plans a call from C++ to Java, where values cross the other way round.
class OverridePlanner {
 public:
  // Throws Unbindable if the signature cannot cross. `site` gives the place.
  OverridePlanner(const Type& function, Site site, CrossingPlanner& crossings);
  // For a hand-written method, whose crossings are given.
  OverridePlanner(const Type& function, Crossing result, std::vector<Crossing> arguments);

  // Lacks the name and the qualifiers.
  const Override& cpp_half() const { return cpp_half_; }

  // Adds a Java method to those that can be called, if its types allow that.
  void add_overload(const Overload& declared, const ResultKeeper& keeper,
                    JavaOverride& java_half) const;

  // The overload for a method that Java does not also call.
  Overload natural_overload() const;

 private:
  std::optional<JavaOverride::Method> method_for(const Overload& declared) const;
  void set_result(const Type& type, Crossing result);

  Override cpp_half_;
  Crossing result_;
  // C++ goes on using what the result points to.
  bool keeps_result_ = false;
  std::vector<Crossing> arguments_;
  std::vector<std::optional<Crossing>> written_back_;
};

// Calls the C++ body of the subclass's method at `index` on the receiver, which must be a peer.
cpp::Expression own_body_call(const std::string& subclass, size_t index,
                              const cpp::Expression& is_peer, const cpp::Expressions& arguments);

// An override that passes nothing, for a pure method whose signature cannot cross.
Override blind_override(const Type& function);

}  // namespace infobind

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/bind/classes/context.h"
#include "generator/bind/routines/draft.h"

namespace infobind {

// Thrown where a method's Java signature is taken.
struct SignatureTaken : Unbindable {
  SignatureTaken(const TakenMethod& first, std::string name, const std::optional<Meaning>& meaning);

  // The Java name that was asked for.
  std::string java_name;
  // The parameters, by position, in which the two differ.
  std::vector<size_t> differences;
};

// Turns drafts into the methods of a class, and keeps the signatures of each class apart.
class RoutineBinder {
 public:
  RoutineBinder(const BindContext& context, Linkage& linkage)
      : context_(context), linkage_(linkage) {}

  // Adds the overloads whose signatures are free. Throws Unbindable if none is, or if the native
  // cannot be made. A name that a superclass uses otherwise gets an underscore, in the draft too.
  const Routine& add(JavaClass& java, Draft& draft);
  // The same for a member `name` that the headers do not declare, but that comes along with
  // `origin`. If `fill` or the adding fails, it reports that and returns null.
  const Routine* add_extra(JavaClass& java, const Declaration& origin, const std::string& name,
                           const std::function<void(Draft&)>& fill);

  // Whether its native could be made.
  bool can_link(const Draft& draft);

  // For accessors: the name under which these signatures do not conflict with a superclass.
  std::string inheritable_name(const JavaClass& java, std::string name, const Overload& overload,
                               bool is_static) const;
  // Throws Unbindable if the signature is taken.
  void claim(const JavaClass& java, const std::string& signature, const TakenMethod& method);

 private:
  void claim_overloads(const JavaClass& java, const Draft& draft,
                       const std::vector<Overload>& overloads, Routine& routine);

  const BindContext& context_;
  Linkage& linkage_;
};

// Such as "<init>(int)" for a constructor.
std::string signature_of(const Routine& routine, const Overload& overload);

}  // namespace infobind

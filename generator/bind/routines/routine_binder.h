#pragma once

#include <string>
#include <vector>

#include "generator/bind/values/crossing.h"

namespace infobind {

// A routine whose overloads are not chosen yet.
struct Draft {
  Routine routine;
  Crossing result = void_crossing();
  std::vector<Crossing> parameters;
  Location location;
  // See TakenMethod. The name and each parameter have a line.
  std::string meaning;
  std::optional<Symbol> symbol;
  std::vector<Symbol> uses;
  bool may_throw = true;

  // Each of these returns the placeholder that stands for the value in an expanded subject.
  std::string add_native(std::string name, NativeValue value);
  std::string add_parameter(const std::string& name, Crossing crossing);
  // `cpp_type` is what `java` points to, with const if the method has it.
  std::string set_receiver(const JavaClass& java, const std::string& cpp_type);

  void set_result(Crossing crossing);
  // The expression that it evaluates.
  void expand(std::string subject);
  // Makes it a constructor whose subject gives the new object. `deleter` may be empty.
  void construct(const std::string& deleter);

  // Overload n takes entry n of every parameter's list, wrapping around. All have one result type.
  std::vector<Overload> overloads() const;
};

// Thrown where every overload of a routine has a signature that is taken.
class SignatureTaken : public Unbindable {
 public:
  SignatureTaken(const TakenMethod& first, std::string name, const std::string& meaning);

  // The Java name that was asked for.
  std::string java_name;
  // The parameters, by position, in which the two differ; none if it is a repeat.
  std::vector<size_t> differences;
  bool is_repeat = false;
};

// Turns drafts into the methods of a class, and keeps the signatures of each class apart.
class RoutineBinder {
 public:
  RoutineBinder(ClassRegistry& classes, Linkage& linkage, UniqueNames& native_names)
      : classes_(classes), linkage_(linkage), native_names_(native_names) {}

  // Adds the overloads whose signatures are free. Throws Unbindable if none is, or if the native
  // cannot be made. A name that a superclass uses otherwise gets an underscore, in the draft too.
  const Routine& add(JavaClass& java, Draft& draft);
  // The same, for a member that nobody will miss.
  bool try_add(JavaClass& java, Draft draft);

  // For accessors: the name under which these signatures do not conflict with a superclass.
  std::string inheritable_name(const JavaClass& java, std::string name, const Overload& overload,
                               bool is_static) const;
  // Throws Unbindable if the signature is taken.
  void claim(const JavaClass& java, const std::string& signature, const TakenMethod& method);

  // Numbers under which that many arguments can be kept.
  int take_keep_slots(size_t count);

 private:
  ClassRegistry& classes_;
  Linkage& linkage_;
  UniqueNames& native_names_;
  int keep_slots_ = 0;
};

// Such as "<init>(int)" for a constructor.
std::string signature_of(const Routine& routine, const Overload& overload);

}  // namespace infobind

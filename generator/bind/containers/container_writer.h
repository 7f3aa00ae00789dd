#pragma once

#include <string>
#include <variant>
#include <vector>

#include "generator/bind/routines/routine_binder.h"

namespace infobind {

// Adds the methods of one container class. A method that cannot work for the element type is left
// out, as it would be in C++.
class ContainerWriter {
 public:
  // An element that C++ stores or looks up, and one that Java reads in place or takes away.
  struct Stored {
    TypePtr type;
  };
  struct Read {
    TypePtr type;
    bool is_taken = false;
  };
  // The method returns its receiver.
  struct Chain {};

  struct Argument {
    std::string name;
    std::variant<Crossing, Stored> value;
  };
  using Result = std::variant<Crossing, Read, Chain>;

  ContainerWriter(JavaClass& java, std::string cpp_type, Site site, CrossingPlanner& crossings,
                  RoutineBinder& routines, HelperNatives& helpers)
      : java_(java),
        cpp_type_(std::move(cpp_type)),
        site_(std::move(site)),
        crossings_(crossings),
        routines_(routines),
        helpers_(helpers) {}

  // In `code` the receiver is "@0" and the arguments follow; a constructor has only arguments. Each
  // returns the Java types of the result and then of the last argument; none if it was left out.
  std::vector<JavaType> method(const std::string& name, const Result& result,
                               const std::vector<Argument>& arguments, const std::string& code);
  std::vector<JavaType> constructor(const std::vector<Argument>& arguments,
                                    const std::string& code);

  // The receivers of this class are iterators.
  void make_iterator() { is_iterator_ = true; }
  // This class as a parameter, and as a result that is the receiver's or is Java's to free.
  Crossing parameter() const;
  Crossing owned() const;

  JavaClass& java() { return java_; }

 private:
  Crossing read(const Read& element);
  std::vector<JavaType> add(Draft draft, const std::vector<Argument>& arguments);

  JavaClass& java_;
  std::string cpp_type_;
  Site site_;
  CrossingPlanner& crossings_;
  RoutineBinder& routines_;
  HelperNatives& helpers_;
  bool is_iterator_ = false;
};

}  // namespace infobind

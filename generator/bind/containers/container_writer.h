#pragma once

#include <string>
#include <variant>
#include <vector>

#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"

namespace infobind {

// What every container's class is made with.
struct ContainerTools {
  const BindContext& context;
  CrossingPlanner& crossings;
  HelperNatives& helpers;
  RoutineBinder& routines;
};

// Adds the methods of one container's class, or of its iterator's. A method that cannot work for
// the element type is left out and reported.
class ContainerWriter {
 public:
  // An element that C++ stores or looks up.
  struct Stored {
    TypePtr type;
  };
  struct Argument {
    std::string name;
    std::variant<Crossing, Stored> value;
  };

  // An element that Java reads in place, or else takes away.
  struct Read {
    TypePtr type;
    bool is_taken = false;
  };
  // The method returns its receiver.
  struct Chain {};
  // A new object of that writer's class.
  struct NewIterator {
    const ContainerWriter* writer = nullptr;
  };
  using Result = std::variant<Crossing, Read, Chain, NewIterator>;

  ContainerWriter(const ContainerTools& tools, const Record& record, JavaClass& java);
  // Adds the nested class of the container's iterators.
  ContainerWriter add_iterator_class() const;

  // The work refers to the receiver and the arguments by their names. `fallback` is tried if `work`
  // cannot be bound. Each returns null if the method was left out.
  const Routine* method(const std::string& name, const Result& result,
                        const std::vector<Argument>& arguments, const cpp::Expression& work,
                        const cpp::Expression& fallback = nullptr);
  const Routine* constructor(const std::vector<Argument>& arguments,
                             const cpp::Expressions& passed);

  // This class as a parameter.
  Crossing parameter() const;

  JavaClass& java() const { return *java_; }
  const Record& record() const { return record_; }
  const Site& site() const { return site_; }

 private:
  void set_result(const Result& result, Draft& draft) const;
  void add_arguments(const std::vector<Argument>& arguments, Draft& draft) const;

  const ContainerTools& tools_;
  const Record& record_;
  JavaClass* java_;
  TypePtr type_;
  Site site_;
  bool is_iterator_ = false;
};

Crossing size_crossing();
Crossing truth_crossing();

}  // namespace infobind

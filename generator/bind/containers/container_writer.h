#pragma once

#include <string>
#include <variant>
#include <vector>

#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"
#include "generator/model/standard_library.h"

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
  // An element or a key that goes to C++.
  struct Stored {
    enum class Use {
      Added,
      // It takes the place of the one before.
      Assigned,
      Sought,
      Erased,
    };

    TypePtr type;
    Use use = Use::Added;
  };
  // Another object of this class.
  struct Sibling {
    enum class Use { Read, Assigned, Swapped };

    const ContainerWriter* writer = nullptr;
    Use use = Use::Read;
  };
  struct Argument {
    std::string name;
    std::variant<Crossing, Stored, Sibling> value;
  };

  // An element that Java reads in place, or else takes away.
  struct Read {
    TypePtr type;
    bool is_taken = false;
    // Of a variant.
    size_t alternative = 0;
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
  // Adds the C++ method of this name, which leaves the container empty.
  void add_clear(const std::string& name);
  const Routine* constructor(const std::vector<Argument>& arguments,
                             const cpp::Expressions& passed);

  JavaClass& java() const { return *java_; }
  const Record& record() const { return record_; }
  const Site& site() const { return site_; }

 private:
  void set_result(const Result& result, Draft& draft) const;
  void set_element_result(const Read& element, Draft& draft) const;
  void add_sibling(const std::string& name, const Sibling& sibling, Draft& draft) const;
  void add_element(const std::string& name, const Stored& stored, Draft& draft) const;
  void mark_change(Draft& draft) const;
  void add_arguments(const std::vector<Argument>& arguments, Draft& draft) const;

  const ContainerTools& tools_;
  const Record& record_;
  JavaClass* java_;
  TypePtr type_;
  Site site_;
  Standard kind_;
  bool is_iterator_ = false;
};

Crossing size_crossing();
Crossing truth_crossing();

}  // namespace infobind

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/bind/routines/draft.h"
#include "generator/bind/routines/pointing.h"

namespace infobind {

// A function as one draft calls it.
struct DeclaredCall {
  const Function& function;
  // The class of a constructor, a method or a friend.
  const Record* owner = nullptr;
  // The draft's parameters.
  std::vector<const Parameter*> parameters{};
  // Which of their alternatives it takes.
  size_t alternative = 0;
};

// The receiver, an argument or the result.
struct CallObject {
  ownership::Party party;
  // Null if nothing can point to it or from it.
  std::shared_ptr<const Reach> reach{};
  const Record* record = nullptr;
  // Native code gets the address of memory that Java can keep.
  bool is_addressed = false;
  // Glue makes a string or a vector of it.
  bool is_adapted = false;
  // The callee takes or shares the object itself.
  bool is_given = false;
  bool is_writable = false;

  // Text or numbers, and no object of a class.
  bool is_data() const { return record == nullptr || is_adapted; }
  bool has_pointers() const { return !is_data() && reach != nullptr && can_point(*reach); }
};

CallObject argument_object(size_t index, const Type& type, const Crossing& crossing,
                           const Model& model);

// What a function's name suggests.
enum class Verb { Other, Sets, Adds, Removes, Clears, Asks };

// The arguments that tell one place of a holder from another. Absent where a holder keeps each.
using PlaceIndex = std::optional<std::vector<size_t>>;
inline PlaceIndex one_place() { return std::vector<size_t>{}; }

// The objects of one call, and the retentions that are found among them.
class CallObjects {
 public:
  CallObjects(const DeclaredCall& declared, const Model& model, Draft& draft);

  const Type& type_of(const CallObject& argument) const;
  const JavaValue& form_of(const CallObject& argument) const;
  // The receiver and the arguments that have a reach.
  std::vector<CallObject> sources() const;
  // The numbers and names before an argument, which choose where a setter puts it.
  std::vector<size_t> index_before(const CallObject& argument) const;
  // Where a holder with room for `count` puts an argument that its bytes will not show.
  PlaceIndex place_for(Spot::Count count, const CallObject& argument) const;

  Retention& keep(const CallObject& holder, const CallObject& source, ownership::Hold hold,
                  PlaceIndex index, std::string why);
  void keep_same(const CallObject& holder, const CallObject& original, PlaceIndex index,
                 std::string why);
  // The same, if the types let an existing holder take over pointers from `original`.
  void keep_if_copied(const CallObject& holder, const CallObject& original, const Fit& fit);
  bool keeps(const ownership::Party& holder, const ownership::Party& source) const;

  const Function& function;
  const Model& model;
  Draft& draft;
  Verb verb;
  bool constructs;
  std::optional<CallObject> receiver;
  std::vector<CallObject> arguments;

 private:
  const DeclaredCall& declared_;
};

// Objects of one class are peers that manage their own memory, so no guess ties them.
Fit without_peer_guess(Fit fit, const CallObject& holder, const CallObject& source);

}  // namespace infobind

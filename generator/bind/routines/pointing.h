#pragma once

#include <memory>
#include <string>

#include "generator/model/model.h"

// What the types alone say about one object pointing into another.
namespace infobind {

// The reach of the object behind a parameter or a result, through a pointer, a reference or a smart
// pointer. That of a string view is the text's. Null where no address can be kept.
std::shared_ptr<const Reach> reach_behind(const Type& type, const Model& model);

// Null unless it is a record, or a pointer, a reference or a smart pointer to one.
const Record* record_behind(const Type& type, const Model& model);

// The reach of what a pointer to this class may point to, which may have members of its own.
std::shared_ptr<const Reach> with_subclasses(const Record& record);

// An iterator, a span or a handle: a value that points to what it does not own.
bool is_view(const Record* record);

// The ways in which a holder's members can point at a source.
struct Fit {
  // To the source's own type or a base.
  bool is_exact = false;
  // To something among its bytes, or in memory that it owns.
  bool is_inside = false;
  bool is_on_its_heap = false;
  // To what the source points to, and perhaps owns.
  bool is_shared = false;
  // One of the two hides what it has.
  bool is_hidden_in_holder = false;
  bool is_hidden_in_source = false;
  // Where the holder has those members.
  Spot spot;
  // Those that point to the source's own type, or to the contents of a string or a vector.
  Spot exact_spot;

  bool is_typed() const { return is_exact || is_inside || is_on_its_heap; }
  bool is_guess() const { return is_shared || is_hidden_in_holder || is_hidden_in_source; }
  // Whether the holder's own bytes would show it.
  bool is_visible() const { return !is_on_its_heap && !is_guess() && !spot.is_on_heap; }
  void drop_guesses() { is_shared = is_hidden_in_holder = is_hidden_in_source = false; }
};

Fit fit_of(const Reach& holder, const Reach& source);
// For Retention::why.
std::string reason_for(const Fit& fit);

// Whether one is the other, or a base of it.
bool is_same_kind(const Reach& first, const Reach& second);

// Where `holder` has a whole copy of `source`; null if it has none.
const Spot* spot_of_copy(const Reach& holder, const Reach& source);

}  // namespace infobind

#include "generator/bind/routines/call_objects.h"

#include <re2/re2.h>

#include <algorithm>

#include "generator/model/standard_library.h"

namespace infobind {
namespace {

Verb verb_of(const Function& function) {
  static const RE2 kSets("[sS]et.*");
  static const RE2 kAdds("(?i:add|append|attach|insert|push|register).*");
  static const RE2 kRemoves("(?i:remove|erase|detach|unregister|unsubscribe|deregister).*");
  static const RE2 kClears("(?i:clear|reset).*");
  static const RE2 kAsks("(?i:contains|find|has|is|get|index|count|compare|equals)([A-Z_].*)?");
  if (RE2::FullMatch(function.name, kSets)) return Verb::Sets;
  if (RE2::FullMatch(function.name, kAdds)) return Verb::Adds;
  if (RE2::FullMatch(function.name, kRemoves)) return Verb::Removes;
  if (RE2::FullMatch(function.name, kClears)) return Verb::Clears;
  return RE2::FullMatch(function.name, kAsks) ? Verb::Asks : Verb::Other;
}

bool can_name_a_place(const Type& type, const Model& model) {
  if (const Record* record = record_behind(type, model))
    return standard_template(record->template_name) == Standard::Text;
  const Type& core = core_of(without_reference(type));
  if (core.kind == Type::Kind::Pointer)
    return is_const(*core.inner) && core_of(*core.inner).name == "char";
  return core.kind == Type::Kind::Signed || core.kind == Type::Kind::Unsigned ||
         core.kind == Type::Kind::Enum;
}

}  // namespace

CallObject argument_object(size_t index, const Type& type, const Crossing& crossing,
                           const Model& model) {
  const JavaValue& form = crossing.forms.front();
  CallObject object{ownership::argument(index), reach_behind(type, model),
                    record_behind(type, model)};
  object.is_given = form.is<transfer::Moved, transfer::Shared, transfer::Unique>();
  object.is_adapted = form.is<transfer::Text, transfer::Elements>();
  const bool is_string_view =
      object.record != nullptr && object.record->template_name == "std::basic_string_view";
  const bool is_lent = is_string_view || (!form.is_writable && is_indirect(core_of(type)));
  object.is_addressed = form.is<transfer::Address>() || (object.is_adapted && is_lent);
  object.is_writable = form.is_writable;
  if (form.type.form == JavaType::Form::Primitive) object.reach = nullptr;
  return object;
}

CallObjects::CallObjects(const DeclaredCall& declared, const Model& whole_model, Draft& planned)
    : function(declared.function),
      model(whole_model),
      draft(planned),
      verb(verb_of(function)),
      constructs(function.role == Function::Role::Constructor),
      declared_(declared) {
  if (constructs) verb = Verb::Other;
  for (size_t i = 0; i < declared.parameters.size(); ++i)
    arguments.push_back(
        argument_object(i, *declared.parameters[i]->type, draft.parameters[i], model));
  if (!constructs && !draft.routine.receiver) return;
  const Record& owner = *declared.owner;
  const bool is_dynamic = !constructs && (function.is_virtual || owner.abilities.is_abstract);
  receiver = {.party = ownership::kReceiver,
              .reach = is_dynamic ? with_subclasses(owner) : owner.reach,
              .record = &owner,
              .is_addressed = true,
              .is_writable = draft.lifetimes.changes_receiver};
}

const Type& CallObjects::type_of(const CallObject& argument) const {
  return *declared_.parameters[argument.party.argument]->type;
}

const JavaValue& CallObjects::form_of(const CallObject& argument) const {
  return draft.parameters[argument.party.argument].forms.front();
}

std::vector<CallObject> CallObjects::sources() const {
  std::vector<CallObject> all = arguments;
  if (receiver) all.insert(all.begin(), *receiver);
  std::erase_if(all, [](const CallObject& source) { return source.reach == nullptr; });
  return all;
}

std::vector<size_t> CallObjects::index_before(const CallObject& argument) const {
  std::vector<size_t> index;
  for (size_t i = 0; i < argument.party.argument; ++i) {
    if (can_name_a_place(type_of(arguments[i]), model)) index.push_back(i);
  }
  return index;
}

PlaceIndex CallObjects::place_for(Spot::Count count, const CallObject& argument) const {
  if (constructs) return {};
  if (count == Spot::Count::One || verb == Verb::Asks || verb == Verb::Removes) return one_place();
  return verb == Verb::Sets ? PlaceIndex(index_before(argument)) : std::nullopt;
}

Retention& CallObjects::keep(const CallObject& holder, const CallObject& source,
                             ownership::Hold hold, PlaceIndex index, std::string why) {
  return draft.lifetimes.retentions.emplace_back(Retention{
      holder.party, source.party, Retention::What::Source, hold, std::move(index), std::move(why)});
}

void CallObjects::keep_same(const CallObject& holder, const CallObject& original, PlaceIndex index,
                            std::string why) {
  keep(holder, original, ownership::Hold::Maybe, std::move(index), std::move(why)).what =
      Retention::What::SameAsSource;
}

void CallObjects::keep_if_copied(const CallObject& holder, const CallObject& original,
                                 const Fit& fit) {
  if (!original.has_pointers()) return;
  const Spot* copy = spot_of_copy(*holder.reach, *original.reach);
  const bool is_peer = is_same_kind(*holder.reach, *original.reach);
  if (copy == nullptr && !is_peer && !fit.is_shared && !fit.is_hidden_in_holder) return;

  // Pointers among the holder's own bytes need no room of their own: it shows which it has.
  Spot::Count count = fit.spot.is_on_heap && !fit.is_exact ? fit.spot.count : Spot::Count::One;
  if (copy != nullptr) count = copy->count;
  PlaceIndex index = place_for(function.copies ? Spot::Count::One : count, original);
  // Two objects may trade what they point to, so neither can drop anything.
  const bool trades = is_peer && original.is_writable && holder.is_writable && !function.copies;
  if (trades || (verb == Verb::Adds && original.party != ownership::kReceiver)) index.reset();
  keep_same(holder, original, index,
            is_peer || copy != nullptr ? "it may hold a copy of it" : reason_for(fit));
  draft.lifetimes.retentions.back().is_heir = copy != nullptr && original.is_given;
}

bool CallObjects::keeps(const ownership::Party& holder, const ownership::Party& source) const {
  return std::ranges::any_of(draft.lifetimes.retentions, [&](const Retention& retention) {
    return retention.holder == holder && retention.source == source;
  });
}

Fit without_peer_guess(Fit fit, const CallObject& holder, const CallObject& source) {
  // A std::function is nearly always copied.
  const bool is_callable =
      source.record != nullptr && source.record->template_name == "std::function";
  if (is_callable || is_same_kind(*holder.reach, *source.reach)) fit.drop_guesses();
  return fit;
}

}  // namespace infobind

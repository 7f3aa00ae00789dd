#include "generator/bind/routines/stated_lifetimes.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/bind/routines/pointing.h"
#include "infomap/kept_name.h"

namespace infobind {
namespace {

using ownership::Hold;
using ownership::Party;
using What = Retention::What;

class StatedLifetimes {
 public:
  StatedLifetimes(const DeclaredCall& declared, const Info& rule, const Model& model, Draft& draft)
      : declared_(declared),
        function_(declared.function),
        rule_(rule),
        model_(model),
        draft_(draft),
        retentions_(draft.lifetimes.retentions),
        constructs_(function_.role == Function::Role::Constructor) {}

  // The first name in the rule that the function does not have.
  std::optional<std::string> unknown_name() const {
    for (const Info::List* list : {&rule_.keeps, &rule_.keeps_each, &rule_.result_keeps}) {
      for (const KeptName& kept : names_in(*list)) {
        if (!is_known(kept.name)) return kept.name;
        for (const std::string& index : kept.index) {
          if (!is_known(index) || index == "this") return index;
        }
      }
    }
    return {};
  }

  void apply_attributes() {
    if (function_.is_lifetime_bound) bind_to_result(ownership::kReceiver, kAttributeReason);
    for (size_t i = 0; i < declared_.parameters.size(); ++i) {
      if (declared_.parameters[i]->is_lifetime_bound)
        bind_to_result(ownership::argument(i), kAttributeReason);
    }
  }

  void apply_rule() {
    const std::string why = "the rule at " + to_string(rule_.location) + " says so";
    const Party keeper = stored_in();
    if (rule_.keeps || rule_.keeps_each) {
      std::erase_if(retentions_, [&](const Retention& one) { return one.holder == keeper; });
    }
    if (rule_.result_keeps) {
      std::erase_if(retentions_, [&](const Retention& one) {
        return one.holder != keeper && one.holder != ownership::kProcess;
      });
    }
    for (const KeptName& kept : names_in(rule_.keeps)) {
      std::vector<size_t> index;
      for (const std::string& name : kept.index) {
        if (const auto party = party_named(name)) index.push_back(party->argument);
      }
      if (const auto party = party_named(kept.name)) state(keeper, *party, index, why);
    }
    for (const KeptName& kept : names_in(rule_.keeps_each)) {
      if (const auto party = party_named(kept.name)) state(keeper, *party, {}, why);
    }
    for (const KeptName& kept : names_in(rule_.result_keeps)) {
      if (const auto party = party_named(kept.name)) bind_to_result(*party, why);
    }
  }

 private:
  static constexpr const char* kAttributeReason = "it is marked lifetimebound";

  static std::vector<KeptName> names_in(const Info::List& list) {
    std::vector<KeptName> names;
    for (const std::string& text : list.value_or(std::vector<std::string>{}))
      names.push_back(parse_kept_name(text).value());
    return names;
  }

  const Parameter* parameter_named(const std::string& name) const {
    const std::vector<Parameter>& all = function_.type->parameters;
    for (size_t i = 0; i < all.size(); ++i) {
      if (all[i].name == name || name == fmt::format("#{}", i + 1)) return &all[i];
    }
    return nullptr;
  }

  bool is_known(const std::string& name) const {
    return name == "this" ? draft_.routine.receiver.has_value() : parameter_named(name) != nullptr;
  }

  // Absent for a parameter that this draft leaves to its default.
  std::optional<Party> party_named(const std::string& name) const {
    if (name == "this") return ownership::kReceiver;
    const auto found = std::ranges::find(declared_.parameters, parameter_named(name));
    if (found == declared_.parameters.end()) return {};
    return ownership::argument(static_cast<size_t>(found - declared_.parameters.begin()));
  }

  bool is_object_pointer(size_t index) const {
    const JavaValue& form = draft_.parameters[index].forms.front();
    return form.is<transfer::Address>() && form.is_writable &&
           record_behind(*declared_.parameters[index]->type, model_) != nullptr;
  }

  // The first parameter of a C function stands for `this`, unless it is itself what is kept.
  Party stored_in() const {
    const Party own = holder_of(draft_, function_);
    if (own != ownership::kProcess || declared_.parameters.empty() || !is_object_pointer(0))
      return own;
    for (const Info::List* list : {&rule_.keeps, &rule_.keeps_each}) {
      for (const KeptName& kept : names_in(*list)) {
        if (party_named(kept.name) == ownership::argument(0)) return own;
      }
    }
    return ownership::argument(0);
  }

  void bind_to_result(Party source, const std::string& why) {
    if (constructs_) return state(ownership::kReceiver, source, {}, why);
    const bool has_result = draft_.result.forms.front().type.form == JavaType::Form::Pointer;
    if (has_result) state(ownership::kResult, source, {}, why);
    for (size_t i = 0; i < declared_.parameters.size(); ++i) {
      const Party output = ownership::argument(i);
      const bool is_new = draft_.lifetimes.owned_outputs.contains(i);
      if (output == source || output == stored_in() || (!is_new && (has_result || !is_filled(i))))
        continue;
      state(output, source, is_new ? std::nullopt : one_place(), why);
    }
  }

  bool is_filled(size_t index) const {
    const JavaValue& form = draft_.parameters[index].forms.front();
    return is_object_pointer(index) ||
           (form.is_writable && form.is<transfer::Shared, transfer::Unique>());
  }

  void state(Party holder, Party source, const PlaceIndex& index, const std::string& why) {
    // Of an object that is copied or moved, only what it points to can be meant.
    const bool is_copied =
        source.kind == Party::Kind::Argument &&
        draft_.parameters[source.argument]
            .forms.front()
            .is<transfer::Copy, transfer::Moved, transfer::Shared, transfer::Unique>();
    const What what = is_copied ? What::SameAsSource : What::Source;
    std::erase_if(retentions_, [&](const Retention& one) {
      return one.holder == holder && one.source == source && one.what == what;
    });
    retentions_.push_back({holder, source, what, Hold::Certain, index, why, false, is_copied});
  }

  const DeclaredCall& declared_;
  const Function& function_;
  const Info& rule_;
  const Model& model_;
  Draft& draft_;
  std::vector<Retention>& retentions_;
  bool constructs_;
};

}  // namespace

void apply_stated_lifetimes(const DeclaredCall& declared, const Info& rule, const Model& model,
                            Diagnostics& diagnostics, Draft& draft) {
  StatedLifetimes stated(declared, rule, model, draft);
  stated.apply_attributes();
  const std::optional<std::string> unknown = stated.unknown_name();
  if (!unknown) return stated.apply_rule();
  const Function& function = declared.function;
  diagnostics.error(
      rule.location,
      fmt::format("'{}{}' has no parameter '{}' to keep; to mean one overload, write its signature",
                  function.qualified_name,
                  parameter_list(*function.type, function.type->parameters.size()), *unknown));
}

}  // namespace infobind

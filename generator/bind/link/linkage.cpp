#include "generator/bind/link/linkage.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/bind/values/signature.h"
#include "infomap/text.h"

namespace infobind {

using Action = NativeFunction::Action;
using Source = LinkedSymbols::Source;

Linkage::Linkage(const LinkedSymbols& linked, const Trials& trials, const Model& model, Plan& plan)
    : linked_(linked), trials_(trials), model_(model), plan_(plan) {
  // Code in the headers is compiled into the glue whether or not it is bound.
  for (const Function& function : model.functions) {
    for (const Symbol& used : function.uses) prepare_reference(used, true);
    if (function.needs_instantiation && function.glue_sees) {
      plan.inline_instances.push_back(function.name);
    }
  }
  for (const Variable& variable : model.variables) {
    for (const Symbol& used : variable.uses) prepare_reference(used, true);
  }
  for (const Record& record : model.records) {
    for (const Symbol& entry : record.virtual_symbols) prepare_reference(entry, true);
  }
}

Linkage::Resolved Linkage::resolve(const Symbol& symbol) const {
  for (const std::string* name : {&symbol.name, &symbol.plain_name}) {
    const auto found = linked_.symbols.find(*name);
    if (found != linked_.symbols.end()) return {*name, found->second};
  }
  const bool looks_like_c = !symbol.plain_name.empty() && !model_.uses_cpp;
  return {looks_like_c ? symbol.plain_name : symbol.name, {}};
}

// Functions are bound at their first call, but data at load, where a missing symbol would be fatal.
void Linkage::prepare_reference(const Symbol& symbol, bool may_be_data) {
  const Resolved resolved = resolve(symbol);
  if (resolved.name != symbol.name) plan_.c_symbols[symbol.name] = resolved.name;
  if (may_be_data && !resolved.source) plan_.optional_symbols.insert(resolved.name);
}

bool Linkage::is_shared(const Symbol& symbol) const {
  const std::optional<Source> source = resolve(symbol).source;
  return source == Source::Shared || source == Source::SharedCpp;
}

bool Linkage::require(NativeFunction& native, const Symbol& needed, bool is_own) const {
  const Resolved resolved = resolve(needed);
  if (!resolved.source && linked_.is_complete) {
    throw Unbindable(is_own ? "the linked libraries do not define it"
                            : fmt::format("it uses '{}', which the linked libraries do not define",
                                          resolved.name));
  }
  // The linker has already copied an archive's code into the glue.
  if (resolved.source != Source::Archive && !contains(native.needs, resolved.name)) {
    native.needs.push_back(resolved.name);
  }
  native.is_wrapped |= resolved.source == Source::Archive;
  return resolved.name.starts_with("_Z") || resolved.source == Source::SharedCpp ||
         resolved.source == Source::Archive;
}

void Linkage::link(NativeFunction& native, const std::optional<Symbol>& symbol,
                   const std::vector<Symbol>& uses, bool may_throw) {
  bool runs_cpp = !symbol || require(native, *symbol, true);
  for (const Symbol& needed : uses) runs_cpp |= require(native, needed, false);
  native.catches = may_throw && runs_cpp && model_.language == Language::Cpp;
  if (symbol && native.has_carrier_signature && is_shared(*symbol)) {
    native.is_wrapped = native.catches;
    native.action = native.catches ? Action::CallSymbol : Action::Call;
    native.target_type.clear();
    return check_parameters(native, model_.language);
  }
  native.is_wrapped |= !symbol || native.catches;
  check_parameters(native, model_.language);
  if (!native.is_wrapped || !symbol || !linked_.contested.contains(resolve(*symbol).name)) {
    native.target_type.clear();
  }
  if (!native.is_wrapped) return;

  const bool is_expanded = native.action == Action::Expand;
  const bool is_call = native.action == Action::Call;
  if (symbol) prepare_reference(*symbol, !is_call);
  for (const Symbol& needed : uses) prepare_reference(needed, !is_call);
  if (native.uses_macro || !(model_.uses_cpp || is_expanded)) return;
  const Verdict verdict = trials_(native);
  if (!verdict.error.empty()) throw Unbindable("its glue does not compile: " + verdict.error);
  for (const Symbol& needed : verdict.uses) require(native, needed, false);
  for (const Symbol& needed : verdict.uses) prepare_reference(needed, true);
}

bool Linkage::is_certain(const std::vector<Symbol>& uses) const {
  return std::ranges::all_of(uses,
                             [&](const Symbol& used) { return resolve(used).source.has_value(); });
}

}  // namespace infobind

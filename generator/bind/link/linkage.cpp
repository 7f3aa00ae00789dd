#include "generator/bind/link/linkage.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/bind/link/c_signature.h"
#include "generator/report/unbindable.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Source = LinkedSymbols::Source;

cpp::Expression call_of_target(const TypePtr& function, const cpp::Expressions& arguments) {
  return cpp::call(cpp::cast(pointer_to(function), cpp::make(cpp::Target{})), arguments);
}

}  // namespace

Linkage::Linkage(const LinkedSymbols& linked, const Trials& trials, const Model& model, Plan& plan)
    : linked_(linked),
      trials_(trials),
      model_(model),
      plan_(plan),
      is_cpp_library_(model.uses_cpp) {
  std::map<std::string, std::string> symbols_by_name;
  for (const Function& function : model.functions) {
    if (!function.symbol) continue;
    const std::string& symbol = function.symbol->name;
    is_cpp_library_ |= symbol.starts_with("_Z") && linked.symbols.contains(symbol);
    // A C library has one function of a name, and nothing tells which of them that is.
    if (symbols_by_name.emplace(function.qualified_name, symbol).first->second != symbol)
      overloaded_.insert(function.qualified_name);
  }
  // Code in the headers is compiled into the glue whether or not it is bound.
  for (const Function& function : model.functions) {
    for (const Symbol& used : function.uses) prepare_reference(used, true);
    if (function.needs_instantiation && function.glue_sees) {
      plan.inline_instances.push_back(function.name);
    }
    has_cpp_code_ |= !function.symbol || may_be_cpp(resolve(*function.symbol));
  }
  has_cpp_code_ = model.language == Language::Cpp && (has_cpp_code_ || model.uses_cpp);
  for (const Variable& variable : model.variables) {
    for (const Symbol& used : variable.uses) prepare_reference(used, true);
  }
  for (const Record& record : model.records) {
    if (!record.virtual_symbols) continue;
    prepare_reference(record.virtual_symbols->vtable, true);
    prepare_reference(record.virtual_symbols->type_info, true);
    for (const Symbol& method : record.virtual_symbols->methods) prepare_reference(method, true);
  }
}

// A C header without extern "C" is read as C++, and so gives names that its library lacks.
bool Linkage::may_be_c(const Symbol& symbol) const {
  if (symbol.plain_name.empty() || overloaded_.contains(symbol.plain_name)) return false;
  const auto found = linked_.symbols.find(symbol.plain_name);
  return !is_cpp_library_ || (found != linked_.symbols.end() && !found->second.is_implicit);
}

Linkage::Resolved Linkage::resolve(const Symbol& symbol) const {
  const std::string& name =
      !linked_.symbols.contains(symbol.name) && may_be_c(symbol) ? symbol.plain_name : symbol.name;
  const auto found = linked_.symbols.find(name);
  if (found == linked_.symbols.end()) return {name};
  return {name, found->second.source, found->second.version};
}

// Data is bound at load, where a missing symbol would be fatal. So are functions, on Windows.
void Linkage::prepare_reference(const Symbol& symbol, bool may_be_data) {
  const Resolved resolved = resolve(symbol);
  if (resolved.name != symbol.name) plan_.c_symbols[symbol.name] = resolved.name;
  if ((may_be_data || model_.target->is_windows()) && !resolved.source)
    plan_.optional_symbols.insert(resolved.name);
}

Linkage::Resolved Linkage::require(NativeFunction& native, const Symbol& needed,
                                   bool is_own) const {
  Resolved resolved = resolve(needed);
  if (!resolved.source && resolved.name.starts_with("_Z") && !linked_.library_of_msvc.empty()) {
    throw Failure(fmt::format(
        "the C++ in '{}' was compiled by MSVC, which MinGW cannot call, as '{}' would; build the "
        "library with MinGW, or skip all but its extern \"C\" functions",
        linked_.library_of_msvc, native.name));
  }
  if (!resolved.source && linked_.is_complete) {
    if (is_own) throw Unbindable(SkipCode::MissingSymbol);
    throw Unbindable(
        SkipCode::UsesMissingSymbol,
        fmt::format("it uses '{}', which the linked libraries do not define", resolved.name));
  }
  const std::string need = (linked_.contested.contains(resolved.name) ? "!" : "") + resolved.name +
                           (resolved.version.empty() ? "" : "@" + resolved.version);
  // The linker has already copied an archive's code into the glue.
  if (resolved.source != Source::Archive && !contains(native.needs, need))
    native.needs.push_back(need);
  return resolved;
}

bool Linkage::may_be_cpp(const Resolved& symbol) {
  return symbol.name.starts_with("_Z") || symbol.source == Source::SharedCpp ||
         symbol.source == Source::Archive;
}

void Linkage::link(NativeFunction& native, const Callee& callee) {
  std::vector<Resolved> reached;
  if (callee.symbol) reached.push_back(require(native, *callee.symbol, true));
  for (const Symbol& used : callee.uses) reached.push_back(require(native, used, false));

  const bool runs_cpp = !callee.symbol || std::ranges::any_of(reached, may_be_cpp);
  const bool catches = callee.may_throw && runs_cpp && model_.language == Language::Cpp;
  if (catches) native.error_channel = ErrorChannel::Parameter;
  if (!callee.symbol || !callee.has_carrier_signature) return link_wrapper(native, callee);

  // Where no library could be inspected, only a plain function is assumed to be in a shared one.
  const std::optional<Source> source = reached.front().source;
  const bool is_in_shared_library =
      source ? source != Source::Archive : callee.kind == Callee::Kind::Function && !catches;
  if (!is_in_shared_library) return link_wrapper(native, callee);
  if (catches) {
    // This spares the wrapper a jump through the procedure linkage table.
    call_by_address(native, cpp::make(cpp::Target{}));
  } else {
    native.implementation = LibraryFunction{};
  }
  complete_signature(native);
}

void Linkage::link_wrapper(NativeFunction& native, const Callee& callee) {
  auto& wrapper = std::get<Wrapper>(native.implementation);
  require_named_types(native, model_.language);
  // A call by name would reach the C library's function of that name.
  if (callee.symbol && callee.type && linked_.contested.contains(resolve(*callee.symbol).name) &&
      !spell(*callee.type).empty()) {
    wrapper.work = call_of_target(callee.type, std::get<cpp::Call>(wrapper.work->form).arguments);
  }
  complete_signature(native);

  const bool may_be_data = callee.kind != Callee::Kind::Function;
  if (callee.symbol) prepare_reference(*callee.symbol, may_be_data);
  for (const Symbol& used : callee.uses) prepare_reference(used, may_be_data);

  if (wrapper.uses_macro || (!model_.uses_cpp && callee.kind != Callee::Kind::Other)) return;
  const Verdict verdict = trials_(native);
  if (!verdict.error.empty()) {
    throw Unbindable(SkipCode::GlueDoesNotCompile, "its glue does not compile: " + verdict.error);
  }
  for (const Symbol& used : verdict.uses) require(native, used, false);
  for (const Symbol& used : verdict.uses) prepare_reference(used, true);
}

bool Linkage::is_certain(const std::vector<Symbol>& uses) const {
  return std::ranges::all_of(uses,
                             [&](const Symbol& used) { return resolve(used).source.has_value(); });
}

}  // namespace infobind

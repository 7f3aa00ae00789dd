#include "generator/bind/link/helper_natives.h"

#include "infomap/text.h"

namespace infobind {
namespace {

NativeFunction returning(cpp::Expression address) {
  NativeFunction native;
  native.implementation = Wrapper{std::move(address)};
  native.result.carrier = Carrier::Address;
  return native;
}

cpp::Expression hook(const std::string& name, const TypePtr& type,
                     Support support = Support::Objects) {
  return cpp::cast(named_type("infobind_hook"),
                   cpp::address_of(cpp::make(cpp::Helper{support, name, {type}})));
}

// Enough of a type to tell the helpers apart when reading the glue.
std::string word_in(const std::string& type) {
  std::string word = type.substr(0, type.find('<'));
  word.erase(word.begin(), std::find_if_not(word.rbegin(), word.rend(), is_word_char).base());
  return replace_all(word, "$", "_");
}

}  // namespace

std::string HelperNatives::add(const std::string& name, const std::string& subject,
                               NativeFunction native, const std::vector<Symbol>& uses) {
  if (const auto known = names_.find({name, subject}); known != names_.end()) return known->second;
  linkage_.link(native, {.uses = uses});
  native.name = names_[{name, subject}] = linkage_.names().claim_numbered(name);
  return java_.as<NativesClass>().helpers.emplace_back(std::move(native)).name;
}

std::string HelperNatives::deleter(const TypePtr& type, Support support) {
  NativeFunction native = returning(hook("destroy", type));
  native.support.insert(support);
  return add("deleter_of_" + word_in(spell(*type)), spell(*type), std::move(native));
}

std::string HelperNatives::deleter(const std::shared_ptr<const Subclass>& subclass) {
  NativeFunction native = returning(hook("destroy", named_type(subclass->name)));
  std::get<Wrapper>(native.implementation).subclass = subclass;
  return add("deleter_of_" + subclass->name, subclass->name, std::move(native));
}

void HelperNatives::require_valid(const Subclass& subclass) {
  NativeFunction native = returning(hook("destroy", named_type(subclass.name)));
  std::get<Wrapper>(native.implementation).subclass = std::make_shared<const Subclass>(subclass);
  linkage_.link(native, {});
}

std::string HelperNatives::array_deleter(const TypePtr& type) {
  return add("array_deleter_of_" + word_in(spell(*type)), spell(*type),
             returning(hook("destroy_array", type)));
}

std::string HelperNatives::finder(const std::string& hook_name, const TypePtr& container) {
  return add(hook_name + "_in_" + word_in(spell(*container)), spell(*container),
             returning(hook(hook_name, container, Support::Containers)));
}

std::string HelperNatives::sharer(const TypePtr& shared_pointer) {
  const cpp::Expression null = cpp::cast(pointer_to(shared_pointer), cpp::name("0"));
  return add("sharer", spell(*shared_pointer),
             returning(cpp::call(Support::Objects, "sharer_for", {null})));
}

std::string HelperNatives::held(const Record& derived, const Record& smart_pointer) {
  const cpp::Helper held{Support::Objects, "held", {glue_type_of(smart_pointer)}};
  NativeFunction native = returning(cpp::call(cpp::make(held), {cpp::value("address")}));
  native.parameters.push_back({NativeParameter::Role::Argument,
                               "address",
                               {Carrier::Address, Passing::Referent, glue_type_of(derived)}});
  return add("held_by_" + word_in(derived.name), derived.spelling, std::move(native));
}

std::string HelperNatives::cast(cpp::CastKind kind, const Record& from, const Record& to) {
  NativeFunction native =
      returning(cpp::cast(pointer_to(glue_type_of(to)), cpp::value("address"), kind));
  native.parameters.push_back(
      {NativeParameter::Role::Argument,
       "address",
       {Carrier::Address, Passing::Direct, pointer_to(glue_type_of(from))}});
  // A library that was built without RTTI has no type_info.
  std::vector<Symbol> uses;
  for (const Record* record : {&from, &to}) {
    if (kind == cpp::CastKind::Dynamic && record->virtual_symbols) {
      uses.push_back(record->virtual_symbols->type_info);
    }
  }
  return add(word_in(from.name) + "_to_" + word_in(to.name), from.spelling + "," + to.spelling,
             std::move(native), uses);
}

}  // namespace infobind

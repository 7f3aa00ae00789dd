#include "generator/bind/link/helper_natives.h"

#include <fmt/core.h>

#include <limits>

#include "infomap/text.h"

namespace infobind {
namespace {

NativeFunction address_of(const std::string& expression) {
  NativeFunction native;
  native.action = NativeFunction::Action::Expand;
  native.subject = expression;
  native.result.carrier = Carrier::Address;
  return native;
}

// Enough of a type to tell the helpers apart when reading the glue.
std::string word_in(const std::string& type) {
  std::string word = type.substr(0, type.find('<'));
  word.erase(word.begin(), std::find_if_not(word.rbegin(), word.rend(), is_word_char).base());
  return replace_all(word, "$", "_");
}

}  // namespace

JavaClass& HelperNatives::helper_class() {
  if (plan_.helper_class.empty()) {
    JavaClass& java = classes_.add(JavaClass::Kind::Helpers, "Natives$", "",
                                   plan_.classes.front().qualified_name);
    java.order = std::numeric_limits<size_t>::max();
    plan_.helper_class = java.qualified_name;
  }
  return *classes_.generated(plan_.helper_class);
}

std::string HelperNatives::add(const std::string& name, NativeFunction native,
                               const std::vector<Symbol>& uses) {
  const std::string key = name + native.subject;
  if (const auto known = names_.find(key); known != names_.end()) return known->second;
  linkage_.link(native, {}, uses, false);
  native.name = native_names_.claim_numbered(name);
  Routine routine;
  routine.native = native;
  helper_class().members.emplace_back(std::move(routine));
  return names_[key] = native.name;
}

std::string HelperNatives::deleter(const std::string& type,
                                   std::shared_ptr<const Subclass> subclass) {
  NativeFunction native = address_of("(infobind_hook)&infobind::destroy<" + type + ">");
  native.subclass = std::move(subclass);
  return add("deleter_of_" + word_in(type), std::move(native));
}

std::string HelperNatives::array_deleter(const std::string& type) {
  return add("array_deleter_of_" + word_in(type),
             address_of("(infobind_hook)&infobind::destroy_array<" + type + ">"));
}

std::string HelperNatives::sharer(const std::string& shared_pointer) {
  return add("sharer", address_of("infobind::sharer_for((" + shared_pointer + "*)0)"));
}

std::string HelperNatives::cast(const std::string& cast, const Record& from, const Record& to) {
  NativeFunction native =
      address_of(fmt::format("{}<{}*>(({}*)@0)", cast, to.spelling, from.spelling));
  native.parameters.push_back({"address", {Carrier::Address, {}, "void*"}});
  // A library that was built without RTTI has no type_info.
  std::vector<Symbol> uses;
  for (const Record* record : {&from, &to}) {
    if (cast == "dynamic_cast" && !record->virtual_symbols.empty()) {
      uses.push_back(record->virtual_symbols[1]);
    }
  }
  return add(word_in(from.name) + "_to_" + word_in(to.name), std::move(native), uses);
}

}  // namespace infobind

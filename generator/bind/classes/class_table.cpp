#include "generator/bind/classes/class_table.h"

#include <fmt/core.h>

#include <limits>
#include <numeric>

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// A file name has 255 bytes, and ends in ".class".
constexpr size_t kLongestClassName = 249;
constexpr size_t kShortenedName = 60;

// Its start, and a number that keeps it apart from others whatever their order.
std::string shortened(const std::string& name) {
  const uint32_t hash = std::accumulate(
      name.begin(), name.end(), uint32_t{0},
      [](uint32_t sum, char c) { return (sum * 31) + static_cast<unsigned char>(c); });
  const std::string ending = fmt::format("_{:08x}", hash);
  std::string start = name.substr(0, kShortenedName - ending.size());
  std::erase_if(start, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  return start + ending;
}

}  // namespace

ClassTable::ClassTable(SharedClasses shared, std::string scope, bool is_caseless, Plan& plan)
    : classes_(std::move(shared)),
      scope_(std::move(scope)),
      is_caseless_(is_caseless),
      plan_(plan) {
  claim(global().qualified_name);
  keys_.claim(global().key);
  for (const auto& entry : classes_.by_name) claim(entry.second);
  // Those are for a parent's own build to report.
  twins_.clear();
}

std::string ClassTable::claim(const std::string& qualified_name) {
  std::string claimed = qualified_names_.claim(qualified_name);
  const auto [first, is_new] = by_lower_case_.emplace(lower_case(claimed), claimed);
  if (!is_new) twins_.emplace_back(first->second, claimed);
  return claimed;
}

std::string ClassTable::apart_from_twins(const std::string& scope, std::string name) const {
  while (by_lower_case_.contains(lower_case(qualify(scope, name)))) name += '_';
  return name;
}

JavaClass& ClassTable::add_alias(const std::string& name, const std::string& type_key,
                                 const std::string& base) {
  JavaClass& java = add(PointerClass{}, name, type_key);
  java.base = base;
  if (const JavaClass* above = generated(base)) {
    java.order = above->order;
    if (const auto* original = std::get_if<PointerClass>(&above->kind);
        original != nullptr && !above->written) {
      java.kind = PointerClass{.has_size = original->has_size,
                               .alignment = original->alignment,
                               .is_constructible = original->is_constructible};
    }
  }
  ClassFacts& facts = facts_of(java);
  facts.base = base;
  facts.type = facts_of(base).type;
  facts.knows_size = facts_of(base).knows_size;
  if (!type_key.empty() && generated(base) != nullptr)
    classes_.facts[base].aliases.push_back(java.qualified_name);
  aliases_.push_back(&java);
  return java;
}

bool ClassTable::is_taken(const std::string& name) const {
  return qualified_names_.has(qualify(scope_, name));
}

size_t ClassTable::prefix_length(const std::string& scope) const {
  const JavaClass* outer = scope == global().qualified_name ? &global() : generated(scope);
  return outer == nullptr ? 0 : prefix_length(outer->outer) + simple_name(scope).size() + 1;
}

JavaClass& ClassTable::add(ClassKind kind, const std::string& name, const std::string& type_key,
                           const std::string& outer) {
  const std::string& global_name = global().qualified_name;
  const std::string& scope = outer.empty() ? scope_ : outer;
  const size_t room = kLongestClassName - std::min(prefix_length(scope), kLongestClassName);
  if (room < kShortenedName && name.size() > room && !outer.empty())
    return add(std::move(kind), name, type_key);
  // Java refuses a class named like one that encloses it, and one named like the first part of the
  // package would hide that package.
  const std::vector<std::string> enclosing = split(scope, '.');
  std::string legal = name.size() > room ? shortened(name) : name;
  while (legal == simple_name(global_name) || legal == enclosing.front() ||
         (!outer.empty() && contains(enclosing, legal))) {
    legal += '_';
  }
  JavaClass& java = plan_.classes.emplace_back();
  java.kind = std::move(kind);
  java.qualified_name =
      claim(qualify(scope, is_caseless_ ? apart_from_twins(scope, legal) : legal));
  java.outer = outer.empty() && scope_ != global_name ? "" : scope;
  const std::string& prefix = java.qualified_name.starts_with(scope_ + ".") ? scope_ : global_name;
  java.key = keys_.claim(
      replace_all(replace_all(java.qualified_name.substr(prefix.size() + 1), ".", "_"), "$", "_"));
  make_findable(java, outer.empty() ? name : "", type_key);
  generated_[java.qualified_name] = &java;
  return java;
}

// A target that is one class stays one file. Users' files need a name that no variable can hide.
JavaClass& ClassTable::add_natives_class(bool serves_users_files) {
  const std::string global_name = global().qualified_name;
  const std::string outer = scope_ == global_name && !serves_users_files ? global_name : "";
  const std::string name = simple_name(global_name) + "Natives$";
  JavaClass& java =
      add_existing(qualify(outer.empty() ? qualifier_of(global_name) : outer, name), outer);
  java.kind = NativesClass{};
  java.order = std::numeric_limits<size_t>::max();
  return java;
}

JavaClass& ClassTable::add_existing(const std::string& qualified_name, const std::string& outer) {
  JavaClass& java = plan_.classes.emplace_back();
  java.kind = WrittenClass{};
  java.qualified_name = qualified_name;
  java.outer = outer;
  if (!qualified_names_.has(qualified_name)) qualified_names_.claim(qualified_name);
  const JavaClass* around = generated(outer);
  java.key = keys_.claim((around != nullptr ? around->key + "_" : "") +
                         replace_all(simple_name(qualified_name), "$", "_"));
  make_findable(java, outer.empty() ? simple_name(qualified_name) : "", "");
  generated_[qualified_name] = &java;
  return java;
}

void ClassTable::make_findable(const JavaClass& java, const std::string& name,
                               const std::string& type_key) {
  if (!name.empty()) classes_.by_name.emplace(name, java.qualified_name);
  if (!type_key.empty()) classes_.by_type.emplace(type_key, java.qualified_name);
}

std::string ClassTable::alias_of(const Type& layer) const {
  return layer.kind == Type::Kind::Typedef ? find_by_type(alias_key(layer.name)).value_or("") : "";
}

std::optional<std::string> ClassTable::find(const std::string& name) const {
  if (const auto found = classes_.by_name.find(name); found != classes_.by_name.end()) {
    return found->second;
  }
  if (qualifier_of(name).empty()) return {};
  const size_t dot = name.find('.');
  const auto outer = classes_.by_name.find(name.substr(0, dot));
  const bool is_nested =
      outer != classes_.by_name.end() && classes_.facts.contains(outer->second + name.substr(dot));
  return is_nested ? outer->second + name.substr(dot) : name;
}

std::string ClassTable::find_base(const std::string& name) const {
  if (const auto found = find(name)) return *found;
  const auto standard = standard_type(name);
  return standard ? standard->name : name;
}

std::optional<std::string> ClassTable::find_by_type(const std::string& key) const {
  const auto found = classes_.by_type.find(key);
  if (found == classes_.by_type.end()) return {};
  return found->second;
}

JavaClass* ClassTable::generated(const std::string& qualified_name) const {
  const auto found = generated_.find(qualified_name);
  return found == generated_.end() ? nullptr : found->second;
}

std::string ClassTable::enum_class_of(const Type& core) const {
  return core.kind == Type::Kind::Enum ? find_by_type(enum_key(core.name)).value_or("") : "";
}

}  // namespace infobind

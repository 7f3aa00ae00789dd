#include "generator/bind/routines/pointing.h"

#include <algorithm>

#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

const Type& object_behind(const Type& type, const Model& model) {
  const Type& core = core_of(type);
  const Type& object = is_indirect(core) ? element_of(*core.inner) : core;
  if (object.kind != Kind::Record) return object;
  const Record& record = model.records[object.record];
  const Standard standard = standard_template(record.template_name);
  const bool is_smart = standard == Standard::SharedPointer || standard == Standard::UniquePointer;
  return is_smart && !record.arguments.empty() ? element_of(*record.arguments.front()) : object;
}

std::shared_ptr<const Reach> reach_of_only(const std::string& key) {
  auto reach = std::make_shared<Reach>();
  reach->selves = {key};
  reach->is_opaque = key == kVoidKey;
  return reach;
}

}  // namespace

const Record* record_behind(const Type& type, const Model& model) {
  const Type& object = object_behind(type, model);
  return object.kind == Kind::Record ? &model.records[object.record] : nullptr;
}

std::shared_ptr<const Reach> reach_behind(const Type& type, const Model& model) {
  if (const Record* record = record_behind(type, model)) {
    const bool is_text =
        record->template_name == "std::basic_string_view" && !record->reach->pointees.empty();
    return is_text ? reach_of_only(record->reach->pointees.begin()->first) : record->reach;
  }
  if (!is_indirect(core_of(type))) return nullptr;
  const Type& object = object_behind(type, model);
  if (object.kind == Kind::Void) return reach_of_only(kVoidKey);
  if (object.kind == Kind::Pointer) return reach_of_only(kPointerKey);
  if (!is_arithmetic(object) && object.kind != Kind::Enum) return nullptr;
  return reach_of_only(number_key(object.kind == Kind::Floating, object.size));
}

std::shared_ptr<const Reach> with_subclasses(const Record& record) {
  const Abilities& abilities = record.abilities;
  if (abilities.is_final || (!abilities.has_virtual_destructor && !abilities.is_abstract))
    return record.reach;
  auto wider = std::make_shared<Reach>(*record.reach);
  wider->is_opaque = true;
  return wider;
}

bool is_view(const Record* record) {
  return record != nullptr && record->is_complete && can_point(*record->reach) &&
         record->abilities.is_trivially_destructible;
}

Fit fit_of(const Reach& holder, const Reach& source) {
  Fit fit;
  for (const auto& [key, spot] : holder.pointees) {
    const auto part = source.parts.find(key);
    const bool is_exact = source.selves.contains(key);
    const bool is_part = part != source.parts.end() && key != kPointerKey;
    const bool is_shared = source.pointees.contains(key) || source.distant.contains(key);
    fit.is_exact |= is_exact;
    fit.is_inside |= is_part && part->second.is_inline;
    fit.is_on_its_heap |= is_part && part->second.is_on_heap;
    fit.is_shared |= is_shared;
    if (is_exact || is_part || is_shared) fit.spot.add(spot);
    // The text of a string and the numbers of a vector are what their callers mean by them.
    const bool is_content = is_part && part->second.is_on_heap && source.parts.size() == 1;
    if (is_exact || is_content) fit.exact_spot.add(spot);
  }
  fit.is_hidden_in_source = source.is_opaque && !holder.pointees.empty();
  fit.is_hidden_in_holder =
      holder.is_opaque || std::ranges::any_of(source.selves, [&](const std::string& key) {
        return holder.distant.contains(key) && !holder.pointees.contains(key);
      });
  return fit;
}

std::string reason_for(const Fit& fit) {
  if (fit.is_exact) return "it has a member that can point to it";
  if (fit.is_typed()) return "it has a member that can point into it";
  if (fit.is_shared) return "both can point to the same type";
  return "the header does not show all of their members";
}

bool is_same_kind(const Reach& first, const Reach& second) {
  return std::ranges::includes(first.selves, second.selves) ||
         std::ranges::includes(second.selves, first.selves);
}

const Spot* spot_of_copy(const Reach& holder, const Reach& source) {
  for (const std::string& key : source.selves) {
    const auto part = holder.parts.find(key);
    if (part != holder.parts.end() && !holder.selves.contains(key)) return &part->second;
  }
  return nullptr;
}

}  // namespace infobind

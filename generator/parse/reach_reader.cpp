#include "generator/parse/reach_reader.h"

#include <algorithm>

#include "generator/model/standard_library.h"
#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Count = Spot::Count;

constexpr Spot kMember{.count = Count::One, .is_inline = true};
constexpr Spot kElements{.count = Count::Growing, .is_on_heap = true};

std::string reach_key(CXType type) {
  type = clang_getUnqualifiedType(innermost_element(type));
  if (type.kind == CXType_Void) return kVoidKey;
  if (type.kind == CXType_Pointer) return kPointerKey;
  const bool is_floating =
      type.kind == CXType_Float || type.kind == CXType_Double || type.kind == CXType_LongDouble;
  const bool is_integer =
      (type.kind >= CXType_Bool && type.kind <= CXType_Int128) || type.kind == CXType_Enum;
  if (is_floating || is_integer) return number_key(is_floating, clang_Type_getSizeOf(type));
  return take(clang_getTypeSpelling(type));
}

// The spot of `inner`, which lies in something at `outer`.
Spot nested(const Spot& outer, const Spot& inner) {
  return {std::max(outer.count, inner.count), outer.is_inline && inner.is_inline,
          outer.is_on_heap || inner.is_on_heap, inner.has_const,
          inner.has_growing_const || (inner.has_const && outer.count == Count::Growing)};
}

bool lacks_definition(CXCursor record) {
  return clang_Cursor_isNull(clang_getCursorDefinition(record)) != 0;
}

bool is_polymorphic(CXCursor record) {
  return std::ranges::any_of(
      methods_of(record), [](CXCursor method) { return clang_CXXMethod_isVirtual(method) != 0; });
}

// Where a standard template has its arguments; absent if its members must tell.
std::optional<Spot> contents_spot(const std::string& name) {
  switch (standard_template(name)) {
    case Standard::None:
      if (name.ends_with("multimap") || name.ends_with("multiset") || name == "std::forward_list")
        return name.starts_with("std::") ? std::optional(kElements) : std::nullopt;
      return {};
    case Standard::SharedPointer:
    case Standard::UniquePointer:
      return Spot{.count = Count::One, .is_on_heap = true};
    case Standard::Array:
      return Spot{.count = Count::Several, .is_inline = true};
    case Standard::Pair:
    case Standard::Tuple:
    case Standard::Optional:
    case Standard::Variant:
      return kMember;
    default:
      return kElements;
  }
}

}  // namespace

std::shared_ptr<const Reach> ReachReader::read(CXCursor record) {
  const Near& own = near(record);
  Reach reach = own.reach;
  for (const auto& target : own.targets) {
    const Reach& beyond = near(target.first).reach;
    for (const auto& part : beyond.parts) reach.distant.insert(part.first);
    for (const auto& pointee : beyond.pointees) reach.distant.insert(pointee.first);
  }
  return std::make_shared<const Reach>(std::move(reach));
}

const ReachReader::Near& ReachReader::near(CXCursor record) {
  if (!lacks_definition(record)) record = clang_getCursorDefinition(record);
  const auto [entry, is_new] = known_.try_emplace(record);
  if (!is_new) return *entry->second;
  Near& found = *(entry->second = std::make_unique<Near>());
  found.reach.selves.insert(reach_key(clang_getCursorType(record)));
  if (add_standard(record, found)) return found;
  found.reach.is_opaque = lacks_definition(record);
  if (found.reach.is_opaque) return found;
  for (const CXCursor& part : parts_of(record)) {
    const CXType type = clang_getCanonicalType(clang_getCursorType(part));
    add_member(type, kMember, found);
    if (part.kind != CXCursor_CXXBaseSpecifier || type.kind != CXType_Record) continue;
    const std::set<std::string>& bases = near(clang_getTypeDeclaration(type)).reach.selves;
    found.reach.selves.insert(bases.begin(), bases.end());
  }
  return found;
}

bool ReachReader::add_standard(CXCursor record, Near& into) {
  const std::string name = template_name_of(record);
  const CXType type = clang_getCursorType(record);
  // A tree's iterator points to a node, whose type tells nothing of the element.
  const bool hides = name == "std::function" || qualified_name_of(record) == "std::any" ||
                     (name.starts_with("std::") && name.ends_with("_iterator"));
  if (hides) return into.reach.is_opaque = true;
  if (name == "std::basic_string_view") {
    Spot to_const = kMember;
    to_const.has_const = true;
    add_pointer(clang_Type_getTemplateArgumentAsType(type, 0), to_const, into);
    return true;
  }
  const std::optional<Spot> spot = contents_spot(name);
  if (!spot) return false;
  const auto all = static_cast<size_t>(clang_Type_getNumTemplateArguments(type));
  const size_t count = standard_template(name) == Standard::None ? std::min<size_t>(all, 2)
                                                                 : content_arguments(name, all);
  for (unsigned i = 0; i < count; ++i) {
    const CXType content = clang_Type_getTemplateArgumentAsType(type, i);
    if (content.kind == CXType_Invalid) continue;
    add_member(content, *spot, into);
    const CXType element = innermost_element(content);
    // A smart pointer may hold a subclass.
    into.reach.is_opaque |= spot->is_on_heap && spot->count == Count::One &&
                            element.kind == CXType_Record &&
                            is_polymorphic(clang_getTypeDeclaration(element));
  }
  return true;
}

void ReachReader::add_member(CXType type, Spot spot, Near& into) {
  const CXType element = innermost_element(type);
  if (clang_equalTypes(element, clang_getCanonicalType(type)) == 0)
    spot.count = std::max(spot.count, Count::Several);
  if (element.kind == CXType_Pointer || element.kind == CXType_LValueReference ||
      element.kind == CXType_RValueReference) {
    into.reach.parts[kPointerKey].add(spot);
    return add_pointer(clang_getPointeeType(element), spot, into);
  }
  if (element.kind != CXType_Record) return into.reach.parts[reach_key(element)].add(spot);

  const Near& known = near(clang_getTypeDeclaration(element));
  // A tree's node holds more nodes, whose pointers are like its own.
  const Near inner = known;
  into.reach.parts[reach_key(element)].add(spot);
  for (const auto& [key, where] : inner.reach.parts) into.reach.parts[key].add(nested(spot, where));
  for (const auto& [key, where] : inner.reach.pointees)
    into.reach.pointees[key].add(nested(spot, where));
  into.targets.insert(inner.targets.begin(), inner.targets.end());
  into.reach.is_opaque |= inner.reach.is_opaque;
}

void ReachReader::add_pointer(CXType pointee, Spot spot, Near& into) {
  spot.has_const |= clang_isConstQualifiedType(clang_getCanonicalType(pointee)) != 0;
  spot.has_growing_const = spot.has_const && spot.count == Count::Growing;
  pointee = innermost_element(pointee);
  if (pointee.kind == CXType_FunctionProto || pointee.kind == CXType_FunctionNoProto) return;
  into.reach.pointees[reach_key(pointee)].add(spot);
  if (pointee.kind == CXType_Pointer) add_pointer(clang_getPointeeType(pointee), kElements, into);
  into.reach.is_opaque |= pointee.kind == CXType_Void;
  if (pointee.kind != CXType_Record) return;
  const CXCursor record = clang_getTypeDeclaration(pointee);
  into.targets.emplace(record, true);
  into.reach.is_opaque |= lacks_definition(record) && !is_template_instance(record);
}

}  // namespace infobind

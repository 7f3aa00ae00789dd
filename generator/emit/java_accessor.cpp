#include "generator/emit/java_accessor.h"

#include <fmt/core.h>

#include <limits>

#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

// A class's initialiser holds 64 KB of code.
constexpr size_t kConstantsPerClass = 2000;

std::string group_class(size_t group) { return fmt::format("Places{}$", group + 1); }

std::string index_name(size_t dimension) {
  constexpr std::string_view kLetters = "ijklmn";
  return dimension < kLetters.size() ? std::string(1, kLetters[dimension])
                                     : fmt::format("i{}", dimension);
}

}  // namespace

std::vector<std::string> index_parameters(const Accessor& accessor) {
  std::vector<std::string> parameters(index_count(accessor));
  for (size_t i = 0; i < parameters.size(); ++i) parameters[i] = "int " + index_name(i);
  return parameters;
}

std::string AccessorWriter::write(const Accessor& accessor) {
  std::vector<std::string> parameters = index_parameters(accessor);
  std::vector<std::string> members{method_text(
      member_opening(accessor, accessor.read.type),
      imports_.refer(accessor.read.type) + " " + accessor.name, parameters, getter_body(accessor))};
  if (!accessor.setter.empty()) {
    MemberHead head = static_cast<const MemberHead&>(accessor);
    head.doc = {};
    parameters.push_back(parameter_declaration(accessor.write.type, "value", imports_));
    std::vector<std::string> body = setter_body(accessor);
    if (!accessor.is_static) body.emplace_back("return this;");
    const std::string result = accessor.is_static ? "void" : imports_.refer(owner_.qualified_name);
    members.push_back(
        method_text(member_opening(head, {}), result + " " + accessor.setter, parameters, body));
  }
  return join(members, "\n\n");
}

std::string AccessorWriter::places() const {
  std::vector<std::string> blocks;
  for (const std::vector<std::string>& group : declarations_) {
    const std::string lines = join(group, "\n");
    blocks.push_back(blocks.empty() ? lines
                                    : fmt::format("private static final class {} {{\n{}\n}}",
                                                  group_class(blocks.size()), indented(lines, 2)));
  }
  return join(blocks, "\n\n");
}

std::string AccessorWriter::link_class() const {
  const auto* pointer = std::get_if<PointerClass>(&owner_.kind);
  return pointer != nullptr && pointer->layout && pointer->has_written_ancestor && !owner_.written
             ? "Link$."
             : "";
}

std::string AccessorWriter::constant(const std::string& designator, const std::string& suffix,
                                     const std::string& type, const std::string& value) {
  const auto [entry, is_new] = constants_.try_emplace(designator + " " + suffix);
  if (is_new) {
    const std::string stem = replace_all(replace_all(designator, "[0]", "_0"), ".", "_");
    const std::string name = names_.claim(variable_name(stem) + "$" + suffix);
    if (declarations_.back().size() == kConstantsPerClass) declarations_.emplace_back();
    declarations_.back().push_back(
        fmt::format("private static final {} {} = {};", type, name, value));
    const size_t group = declarations_.size() - 1;
    entry->second = link_class() + (group == 0 ? name : group_class(group) + "." + name);
  }
  return entry->second;
}

// Compiled code indexes by itself, so the bounds are those that the parser saw.
std::vector<std::string> AccessorWriter::checked_indices(const Accessor& accessor) {
  std::vector<std::string> indices;
  for (const Dimension& dimension : accessor.dimensions) {
    const int64_t most = std::numeric_limits<int32_t>::max();
    indices.push_back(fmt::format("{}.index({}, {})", imports_.internal("Fields"),
                                  index_name(indices.size()),
                                  std::min(dimension.count.value_or(most), most)));
  }
  return indices;
}

std::string AccessorWriter::own_offset() {
  return fmt::format("{}.offset(this, {}.class)", imports_.internal("Casts"),
                     imports_.refer(owner_.qualified_name));
}

AccessorWriter::Place AccessorWriter::place_of(const Accessor& accessor) {
  if (accessor.locate) {
    return {
        fmt::format("{}.global({}({}))", imports_.internal("Fields"),
                    imports_.native(accessor.locate->name), join(checked_indices(accessor), ", ")),
        "0"};
  }
  const std::string designator = java_string(accessor.designator);
  const std::string width =
      accessor.is<reach::View>()
          ? ""
          : fmt::format(", {}", size_of_primitive(primitive_of(accessor.carrier)));
  std::string offset = constant(accessor.designator, "offset", "long",
                                fmt::format("LAYOUT$.member({}{}).offset()", designator, width));
  if (layout_of(owner_)->may_be_base) offset = own_offset() + " + " + offset;
  std::string flexible_index;
  for (size_t i = 0; i < accessor.dimensions.size(); ++i) {
    const Dimension& dimension = accessor.dimensions[i];
    const std::string name =
        constant(dimension.designator, "array", imports_.internal("Layout") + ".Dimension",
                 fmt::format("LAYOUT$.dimension({}, {})", java_string(dimension.designator),
                             !dimension.count));
    offset += fmt::format(" + {}.offset({})", name, index_name(i));
    if (!dimension.count) flexible_index = index_name(i);
  }
  if (flexible_index.empty()) return {"this", offset};
  return {"this", fields("checkFlexible", {"this", offset}, {size_of(accessor), flexible_index})};
}

std::string AccessorWriter::size_of(const Accessor& accessor) {
  const auto* view = std::get_if<reach::View>(&accessor.reach);
  if (view != nullptr && !view->bytes) return "-1";
  if (view != nullptr && accessor.locate) return fmt::format("{}L", *view->bytes);
  return constant(accessor.designator, "size", "long",
                  fmt::format("LAYOUT$.member({}).size()", java_string(accessor.designator)));
}

std::string AccessorWriter::fields(const std::string& method, const Place& place,
                                   const std::vector<std::string>& more) {
  std::vector<std::string> arguments{place.holder, place.offset};
  append(arguments, more);
  return fmt::format("{}.{}({})", imports_.internal("Fields"), method, join(arguments, ", "));
}

// Moves `place` from a T** member to an element of the array that it points to.
std::vector<std::string> AccessorWriter::enter_array(const Accessor& accessor, Place& place) {
  if (!accessor.is<reach::PointerElement>()) return {};
  const std::string declaration = "var array$ = " + fields("target", place, {}) + ";";
  place = {"array$", imports_.internal("Fields") + ".pointerOffset(array$, i)"};
  return {declaration};
}

std::string AccessorWriter::compiled_call(const Accessor& accessor, const NativeFunction& native,
                                          const std::string& value) {
  std::vector<std::string> arguments = checked_indices(accessor);
  if (!accessor.is_static)
    arguments.insert(
        arguments.begin(),
        fields("at", {"this", layout_of(owner_)->may_be_base ? own_offset() : "0"}, {}));
  if (!value.empty()) arguments.push_back(value);
  return imports_.native(native.name) + "(" + join(arguments, ", ") + ")";
}

std::vector<std::string> AccessorWriter::getter_body(const Accessor& accessor) {
  const JavaType& type = accessor.read.type;
  if (const auto* compiled = std::get_if<reach::Compiled>(&accessor.reach)) {
    const std::string value = number_to_java(accessor.carrier, type, imports_)
                                  .around(compiled_call(accessor, compiled->load, ""));
    if (accessor.is_static) return {"return " + value + ";"};
    return {imports_.refer(type) + " result$ = " + value + ";",
            imports_.internal("Glue") + ".keepAlive(this);", "return result$;"};
  }
  Place place = place_of(accessor);
  std::vector<std::string> body = enter_array(accessor, place);
  std::string value;
  if (accessor.is<reach::Number>()) {
    value = number_to_java(accessor.carrier, type, imports_)
                .around(fields("get" + capitalized(primitive_of(accessor.carrier)), place, {}));
  } else if (type.form == Form::String) {
    value = fields("getString", place, {});
  } else if (accessor.is<reach::View>()) {
    value = fields("view", place, {size_of(accessor), imports_.new_wrapper(type)});
  } else {
    value = fields("getPointer", place, {imports_.new_wrapper(type)});
  }
  body.push_back("return " + value + ";");
  return body;
}

std::vector<std::string> AccessorWriter::setter_body(const Accessor& accessor) {
  const JavaType& type = accessor.write.type;
  if (const auto* compiled = std::get_if<reach::Compiled>(&accessor.reach)) {
    const std::string value = number_to_native("value", type, accessor.carrier);
    std::vector<std::string> body{compiled_call(accessor, *compiled->store, value) + ";"};
    if (!accessor.is_static) body.push_back(imports_.internal("Glue") + ".keepAlive(this);");
    return body;
  }
  Place place = place_of(accessor);
  std::vector<std::string> body = enter_array(accessor, place);
  if (accessor.is<reach::Number>()) {
    body.push_back(fields("put" + capitalized(primitive_of(accessor.carrier)), place,
                          {number_to_native("value", type, accessor.carrier)}));
  } else if (accessor.is<reach::View>()) {
    body.push_back(fields("assign", place,
                          {size_of(accessor), stored_pointer("value", accessor.write, imports_)}));
  } else {
    body.push_back(
        fields("putPointer", place, {stored_pointer("value", accessor.write, imports_)}));
  }
  body.back() += ";";
  return body;
}

}  // namespace infobind

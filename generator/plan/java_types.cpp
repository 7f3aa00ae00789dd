#include "generator/plan/java_types.h"

#include <array>
#include <map>

#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Sized = std::pair<std::string_view, int64_t>;

constexpr std::array<Sized, 8> kPrimitives{{{"boolean", 1},
                                            {"byte", 1},
                                            {"char", 2},
                                            {"short", 2},
                                            {"int", 4},
                                            {"long", 8},
                                            {"float", 4},
                                            {"double", 8}}};

constexpr std::array<Sized, 5> kOtherPointers{
    {{"Bool", 1}, {"CLong", 8}, {"SizeT", 8}, {"WChar", 4}, {"Pointer", 8}}};

struct Standard {
  JavaType type;
  std::optional<int64_t> element_size;
};

const std::map<std::string, Standard, std::less<>>& standard_types() {
  static const auto kTypes = [] {
    std::map<std::string, Standard, std::less<>> types;
    const auto add = [&](const JavaType& type, std::optional<int64_t> size) {
      types[simple_name(type)] = {type, size};
    };
    for (const auto& [name, size] : kPrimitives) {
      const std::string primitive(name);
      add(primitive_type(primitive), {});
      add({Form::Array, primitive, {}}, size);
      add(pointer_type("org.infobind." + capitalized(primitive) + "Pointer"), size);
      if (name != "boolean") add({Form::Buffer, primitive, {}}, size);
    }
    for (const auto& [name, size] : kOtherPointers) {
      add(pointer_type("org.infobind." + std::string(name) + "Pointer"), size);
    }
    add(pointer_type(kPointerClass), {});
    add({Form::String, "java.lang.String", {}}, 1);
    return types;
  }();
  return kTypes;
}

}  // namespace

JavaType pointer_type(std::string qualified_name) {
  return {Form::Pointer, std::move(qualified_name), {}};
}

JavaType primitive_type(std::string name) { return {Form::Primitive, std::move(name), {}}; }

std::optional<JavaType> standard_type(std::string_view name) {
  for (const std::string_view package : {"org.infobind.", "java.nio.", "java.lang."}) {
    if (name.starts_with(package)) name.remove_prefix(package.size());
  }
  const auto found = standard_types().find(name);
  if (found == standard_types().end()) return {};
  return found->second.type;
}

std::vector<std::string> standard_type_names() {
  std::vector<std::string> names;
  for (const auto& entry : standard_types()) names.push_back(entry.first);
  return names;
}

int64_t size_of_primitive(std::string_view primitive) {
  const auto* found = std::ranges::find(kPrimitives, primitive, &Sized::first);
  return found == kPrimitives.end() ? 0 : found->second;
}

std::optional<int64_t> element_size(const JavaType& type) {
  const auto found = standard_types().find(simple_name(type));
  if (found == standard_types().end() || found->second.type.name != type.name) return {};
  return found->second.element_size;
}

std::optional<int64_t> element_size(const JavaType& type, const Target& target) {
  if (type.name == "org.infobind.CLongPointer") return target.long_bytes;
  if (type.name == "org.infobind.WCharPointer") return target.wchar_bytes;
  return element_size(type);
}

std::string canonical_name(const JavaType& type) {
  if (!type.enum_class.empty()) return type.enum_class;
  if (type.form == Form::Buffer) return "java.nio." + simple_name(type);
  return type.form == Form::Array ? simple_name(type) : type.name;
}

std::string simple_name(const JavaType& type) {
  if (!type.enum_class.empty()) return simple_name(type.enum_class);
  if (type.form == Form::Array) return type.name + "[]";
  return type.form == Form::Buffer ? capitalized(type.name) + "Buffer" : simple_name(type.name);
}

std::string simple_name(std::string_view qualified_name) {
  return std::string(qualified_name.substr(qualified_name.rfind('.') + 1));
}

std::string qualifier_of(std::string_view qualified_name) {
  const size_t dot = qualified_name.rfind('.');
  return dot == std::string_view::npos ? "" : std::string(qualified_name.substr(0, dot));
}

std::string qualify(std::string_view qualifier, std::string_view name) {
  return std::string(qualifier).append(qualifier.empty() ? "" : ".").append(name);
}

void merge_annotations(std::vector<Annotation>& annotations, const std::vector<Annotation>& more) {
  for (const Annotation& added : more) {
    if (std::ranges::count(annotations, added.name, &Annotation::name) == 0) {
      annotations.push_back(added);
    }
  }
}

}  // namespace infobind

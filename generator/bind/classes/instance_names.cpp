#include "generator/bind/classes/instance_names.h"

#include <cctype>

#include "generator/model/standard_library.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

// "unordered_map" gives "UnorderedMap", and "geo::Axis::X" gives "X".
std::string camel_case(std::string_view text) {
  text.remove_prefix(text.rfind(':') + 1);
  std::string word;
  bool is_start = true;
  for (const char c : text) {
    if (c == '-') word += "Minus";
    const bool is_kept = is_word_char(c) && c != '_' && c != '$';
    if (is_kept)
      word += is_start ? static_cast<char>(std::toupper(static_cast<unsigned char>(c))) : c;
    is_start = !is_kept;
  }
  return word;
}

std::string number_word(const std::string& name) {
  static const std::map<std::string, std::string> kWords{
      {"signed char", "Byte"}, {"unsigned char", "UByte"}, {"wchar_t", "WChar"},
      {"char16_t", "Char16"},  {"char32_t", "Char32"},     {"char8_t", "Char8"}};
  const auto found = kWords.find(name);
  return found != kWords.end() ? found->second : camel_case(replace_all(name, "unsigned ", "u "));
}

}  // namespace

std::string type_word(const Type& type, const Model& model) {
  const Type& core = core_of(type);
  const std::string constant = is_const(type) ? "Const" : "";
  switch (core.kind) {
    case Kind::Pointer:
      return type_word(*core.inner, model) + "Pointer";
    case Kind::Reference:
      return type_word(*core.inner, model) + (core.is_rvalue ? "Moved" : "Ref");
    case Kind::Array:
      return type_word(*core.inner, model) + "Array";
    case Kind::Function: {
      std::string words = type_word(*core.inner, model);
      for (const Parameter& parameter : core.parameters) words += type_word(*parameter.type, model);
      return words;
    }
    case Kind::Record: {
      const Record& record = model.records[core.record];
      if (!record.template_name.empty()) return constant + instance_name(record, model);
      return constant + capitalized(record.name);
    }
    case Kind::Enum:
      return constant + capitalized(core.name.substr(core.name.rfind(':') + 1));
    default:
      return constant + number_word(core.name);
  }
}

std::string instance_name(const Record& instance, const Model& model) {
  if (standard_template(instance.template_name) == Standard::Text) {
    const std::string unit = type_word(*instance.arguments.front(), model);
    return (unit == "Char" ? "" : unit) +
           camel_case(instance.name.substr(std::string("basic").size()));
  }
  std::string types;
  std::vector<std::string> values;
  // The texts leave out the arguments that have their defaults.
  for (size_t i = 0; i < std::min(instance.arguments.size(), instance.argument_texts.size()); ++i) {
    if (instance.arguments[i] != nullptr) {
      types += type_word(*instance.arguments[i], model);
    } else {
      std::string value = camel_case(instance.argument_texts[i]);
      if (!value.empty() && std::isdigit(static_cast<unsigned char>(value[0])) != 0) {
        value.erase(value.find_last_not_of("UL") + 1);
      }
      values.push_back(value);
    }
  }
  return types + (is_standard(instance) ? camel_case(instance.name) : capitalized(instance.name)) +
         join(values, "x");
}

}  // namespace infobind

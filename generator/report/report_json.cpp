#include "generator/report/report_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "infomap/text.h"

namespace infobind {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void add_place(Json& json, const Location& location) {
  json["file"] = location.file;
  json["line"] = location.line;
  json["column"] = location.column;
}

Json json_of(const std::string& name, const Info& rule) {
  Json json = Json::object();
  if (!name.empty()) json[rule.match ? "match" : "cppNames"] = name;
  for_each_field([&](const char* key, auto field) {
    if (rule.*field) json[key] = *(rule.*field);
  });
  return json;
}

// On one line, and spaced as a person would type it into a preset.
std::string typed(const Json& value) {
  if (!value.is_array()) return text_of(value);
  std::vector<std::string> elements;
  for (const Json& element : value) elements.push_back(text_of(element));
  return "[" + join(elements, ", ") + "]";
}

std::string fields_in(const Json& object) {
  std::vector<std::string> fields;
  for (const auto& field : object.items()) {
    fields.push_back(fmt::format(R"("{}": {})", field.key(), typed(field.value())));
  }
  return join(fields, ", ");
}

std::string name_in(const Remedy& remedy) {
  if (remedy.rule.match) return *remedy.rule.match;
  return remedy.amends ? "" : remedy.rule.cpp_names.front().value;
}

Json json_of(const Remedy& remedy) {
  Json json;
  json["rule"] = json_of(name_in(remedy), remedy.rule);
  if (remedy.amends) add_place(json["amends"], *remedy.amends);
  if (!remedy.note.empty()) json["note"] = remedy.note;
  return json;
}

Json list_of(const std::vector<Report::Entry>& entries) {
  std::vector<const Report::Entry*> sorted;
  sorted.reserve(entries.size());
  for (const Report::Entry& entry : entries) sorted.push_back(&entry);
  std::ranges::stable_sort(sorted, {}, &Report::Entry::order);
  Json list = Json::array();
  for (const Report::Entry* entry : sorted) {
    Json& json = list.emplace_back();
    json["name"] = entry->name;
    json["kind"] = entry->kind;
    if (!entry->code) continue;
    add_place(json, entry->location);
    json["reason"] = entry->reason;
    json["code"] = std::string(skip_kind(*entry->code).word);
    if (entry->remedy) json["remedy"] = json_of(*entry->remedy);
  }
  return list;
}

}  // namespace

std::string report_json(const Report& report, const std::string& target) {
  Json json;
  json["version"] = 1;
  json["target"] = target;
  json["summary"]["bound"] = report.bound_entries().size();
  json["summary"]["skipped"] = report.skipped_entries().size();
  json["summary"]["unusedRules"] = report.unused_rules().size();
  json["skipped"] = list_of(report.skipped_entries());
  json["unusedRules"] = Json::array();
  for (const InfoMap::Unused& rule : report.unused_rules()) {
    Json& entry = json["unusedRules"].emplace_back();
    entry["name"] = rule.name;
    add_place(entry, rule.location);
    entry["reason"] = rule.message;
  }
  json["bound"] = list_of(report.bound_entries());
  return text_of(json, 2) + "\n";
}

std::string rule_json(const std::string& name, const Info& rule) {
  return "{" + fields_in(json_of(name, rule)) + "}";
}

std::string remedy_json(const Remedy& remedy) {
  if (remedy.amends) {
    return fmt::format("// add {} to the rule at {}", fields_in(json_of("", remedy.rule)),
                       to_string(*remedy.amends));
  }
  return rule_json(name_in(remedy), remedy.rule) + (remedy.note.empty() ? "" : "  // ") +
         remedy.note;
}

}  // namespace infobind

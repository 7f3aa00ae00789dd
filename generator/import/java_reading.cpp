#include "generator/import/java_reading.h"

#include "generator/import/java_half.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Record = nlohmann::ordered_json;
using Strings = std::vector<std::string>;

AnnotatedType annotated_type_of(const Record& record) {
  AnnotatedType type{{}, record.at("type")};
  for (const Record& one : record.at("annotations")) {
    Annotation annotation{one.at("name"), one.at("text"), {}, one.at("values")};
    annotation.strings = annotation.arguments["value"];
    type.annotations.push_back(std::move(annotation));
  }
  return type;
}

std::vector<WrittenMember> members_of(const Record& records) {
  using Kind = WrittenMember::Kind;
  static const std::map<std::string, Kind> kKinds{
      {"text", Kind::Text},     {"import", Kind::Import},           {"native", Kind::Native},
      {"method", Kind::Method}, {"constructor", Kind::Constructor}, {"class", Kind::Class}};
  std::vector<WrittenMember> members;
  for (const Record& record : records) {
    WrittenMember& member = members.emplace_back();
    member.kind = kKinds.at(record.at("kind"));
    member.line = record.value("line", 0U);
    member.text = record.at("text");
    member.name = record.value("name", "");
    if (record.contains("type")) member.type = annotated_type_of(record.at("type"));
    member.modifiers = record.value("modifiers", Strings{});
    for (const Record& parameter : record.value("parameters", Record::array())) {
      member.parameters.push_back({annotated_type_of(parameter.at("type")), parameter.at("name"),
                                   parameter.at("isVarargs")});
    }
    member.signature = record.value("signature", "");
    member.result_variable = record.value("resultVariable", "");
    member.is_generic = record.value("isGeneric", false);
    member.throws_clause = record.value("throwsClause", "");
    if (record.contains("members")) member.members = members_of(record.at("members"));
    member.tail = record.value("tail", "");
    member.top_level_text = record.value("topLevelText", "");
    member.value_type = record.value("valueType", "");
    member.is_excluded = record.value("isExcluded", false);
  }
  return members;
}

Platform platform_of(const Record& settings) {
  static const std::map<std::string, std::vector<Setting> Platform::*> kLists{
      {"include", &Platform::include},   {"includepath", &Platform::includepath},
      {"define", &Platform::define},     {"link", &Platform::link},
      {"linkpath", &Platform::linkpath}, {"preload", &Platform::preload},
      {"compiler", &Platform::compiler}};
  Platform platform;
  for (const Record& record : settings) {
    const Setting setting{record.at("value"), place_of(record)};
    if (record.at("key") == "library") {
      platform.library = setting;
    } else {
      (platform.*kLists.at(record.at("key"))).push_back(setting);
    }
  }
  return platform;
}

// See org.infobind.importer.WrittenJava.
Record outline(const Strings& texts, const std::vector<JavaSource>& sources,
               const std::string& platform, const BuildCache& cache) {
  const std::string file = "result.json";
  Strings parts{"written java", platform, key_of(texts)};
  std::string paths;
  for (const JavaSource& source : sources) {
    append(parts, {source.file, read_file(source.file)});
    paths += source.file.string() + "\n";
  }
  const std::string key = key_of(parts);
  if (const std::optional<Files> kept = cache.load(key)) return Record::parse(kept->at(file));

  const ScratchFolder scratch;
  for (size_t i = 0; i < texts.size(); ++i)
    write_file(scratch / (std::to_string(i) + ".txt"), texts[i]);
  write_file(scratch / "files.txt", paths);
  const std::string result =
      run_java_half("WrittenJava", scratch, {platform, std::to_string(texts.size())});
  if (result.empty()) throw Failure("Java ended before it had read the hand-written code");
  if (cache.is_on()) cache.store(key, {{file, result}});
  return Record::parse(result);
}

void add_texts(const Record& records, const Strings& texts, const InfoMap& rules,
               WrittenJava& written, Diagnostics& diagnostics) {
  for (const Info& rule : rules.rules()) {
    if (!rule.java_text) continue;
    const Record& record =
        records.at(static_cast<size_t>(std::ranges::find(texts, *rule.java_text) - texts.begin()));
    written.texts[*rule.java_text] = members_of(record.at("members"));
    if (const std::string error = record.at("error"); !error.empty())
      diagnostics.error(rule.location, place_of_text(rule) + ": " + error);
  }
}

}  // namespace

std::optional<WrittenJava> read_written_java(const InfoMap& rules,
                                             const std::vector<JavaSource>& sources,
                                             std::string_view platform, const BuildCache& cache,
                                             Diagnostics& diagnostics) {
  Strings texts;
  for (const Info& rule : rules.rules()) {
    if (rule.java_text && !contains(texts, *rule.java_text)) texts.push_back(*rule.java_text);
  }
  // Files such as package-info.java declare no class.
  std::vector<JavaSource> classes = sources;
  std::erase_if(classes,
                [](const JavaSource& source) { return source.qualified_name.ends_with("-info"); });
  WrittenJava written;
  if (texts.empty() && classes.empty()) return written;

  const Record result = outline(texts, classes, std::string(platform), cache);
  add_texts(result.at("texts"), texts, rules, written, diagnostics);
  for (const Record& message : result.at("messages")) diagnostics.add(diagnostic_of(message));
  const Record& files = result.at("files");
  if (files.size() != classes.size()) return {};
  // Natives may mention the enums and the classes of any file.
  const bool has_glue =
      std::ranges::any_of(files, [](const Record& file) -> bool { return file.at("needsGlue"); });
  for (size_t i = 0; i < classes.size(); ++i) {
    WrittenFile file{.path = classes[i].file,
                     .qualified_name = classes[i].qualified_name,
                     .package = files[i].at("packageName"),
                     .method_names = files[i].at("methodNames"),
                     .classes = members_of(files[i].at("classes"))};
    file.is_bound = has_glue && !file.classes.empty();
    written.files.push_back(std::move(file));
  }
  written.platform = platform_of(result.at("settings"));
  return written;
}

}  // namespace infobind

#include "generator/cli/declarations.h"

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {

std::vector<Declared> declarations_in(const Model& model) {
  std::vector<Declared> all;
  for_each_declaration(model, [&](const Declaration& declaration, const Type* type) {
    all.push_back({&declaration, type});
  });
  for (const Record& record : model.records) {
    for (const Function& method : record.methods) all.push_back({&method, method.type.get()});
  }
  for (const Typedef& alias : model.typedefs) all.push_back({&alias, alias.type.get()});
  for (const Enum& enumeration : model.enums) all.push_back({&enumeration, nullptr});
  for (const Unsupported& other : model.unsupported) all.push_back({&other, nullptr});
  std::ranges::stable_sort(all, {}, [](const Declared& one) { return one.declaration->order; });
  return all;
}

bool is_about(const Report::Entry& entry, const Declaration& declaration) {
  return entry.order == declaration.order && entry.location == declaration.location;
}

std::string source_of(const Location& location) {
  constexpr size_t kMostLines = 12;
  if (location.line == 0 || !std::filesystem::is_regular_file(location.file)) return "";
  const std::string text = read_file(location.file);
  const std::vector<std::string> lines = split(text.substr(mark_length(text)), '\n');
  size_t next = std::min<size_t>(location.line, lines.size()) - 1;
  std::vector<std::string> shown;
  if (next > 0 && trim(lines[next - 1]).starts_with("template") &&
      trim(lines[next - 1]).ends_with('>')) {
    shown.emplace_back(trim(lines[next - 1]));
  }
  for (int depth = 0; next < lines.size() && shown.size() < kMostLines;) {
    const std::string_view line = trim(lines[next++]);
    shown.push_back((depth > 0 ? "    " : "") + std::string(line));
    depth += static_cast<int>(std::ranges::count(line, '(') - std::ranges::count(line, ')'));
    if (depth <= 0 && !line.ends_with('\\')) break;
  }
  return join(shown, "\n");
}

}  // namespace infobind

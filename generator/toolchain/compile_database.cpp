#include "generator/toolchain/compile_database.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <nlohmann/json.hpp>

#include "infomap/files.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

int fitness(const BuildStep& step, const fs::path& source, const fs::path& header) {
  std::vector<fs::path> folders = include_folders_of(step);
  folders.push_back(source.parent_path());
  const bool can_find = std::ranges::any_of(
      folders, [&](const fs::path& folder) { return fs::exists(folder / header); });
  const bool includes =
      fs::is_regular_file(source) &&
      RE2::PartialMatch(read_file(source),
                        RE2(R"(#\s*include\s*["<]([^">\n]*/)?)" +
                                RE2::QuoteMeta(header.filename().string()) + R"([">])",
                            RE2::Latin1));
  return (source.stem() == header.stem() ? 3 : 0) + (includes ? 2 : 0) + (can_find ? 2 : 0);
}

}  // namespace

BuildStep find_compile_step(fs::path& file, const std::vector<Setting>& headers) {
  if (fs::is_directory(file)) file /= "compile_commands.json";
  BuildStep best;
  int best_fitness = 0;
  try {
    for (const auto& entry :
         nlohmann::json::parse(read_file(file)).get<nlohmann::json::array_t>()) {
      BuildStep step{fs::absolute(file).parent_path() / entry.at("directory").get<std::string>(),
                     entry.contains("arguments")
                         ? entry["arguments"].get<Command>()
                         : words_of(entry.at("command").get<std::string>())};
      const fs::path source = step.directory / entry.at("file").get<std::string>();
      int sum = 0;
      for (const Setting& header : headers) sum += fitness(step, source, header.value);
      if (sum <= best_fitness) continue;
      best = std::move(step);
      best_fitness = sum;
    }
  } catch (const nlohmann::json::exception& error) {
    throw Failure(fmt::format("'{}' is no compilation database: {}", file.string(), error.what()));
  }
  if (best_fitness == 0 && !headers.empty()) {
    throw Failure(fmt::format("no source in '{}' includes '{}' or has it on its include path",
                              file.string(), headers.front().value));
  }
  return best;
}

}  // namespace infobind

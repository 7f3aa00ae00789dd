#include "generator/toolchain/java_unifier.h"

#include <algorithm>

#include "generator/toolchain/jdk.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {

std::string_view unifier_file(std::string_view name);

Files unify_java(std::vector<JavaVariant> variants) {
  if (variants.size() == 1) return std::move(variants.front().sources);
  Files unified;
  for (const auto& source : Files(variants.front().sources)) {
    const bool is_common = std::ranges::all_of(variants, [&](const JavaVariant& variant) {
      const auto own = variant.sources.find(source.first);
      return own != variant.sources.end() && own->second == source.second;
    });
    if (!is_common) continue;
    for (JavaVariant& variant : variants) variant.sources.erase(source.first);
    unified.insert(source);
  }
  if (std::ranges::all_of(variants, &Files::empty, &JavaVariant::sources)) return unified;

  const ScratchFolder scratch;
  write_file(scratch / "unifier.jar", std::string(unifier_file("unifier.jar")));
  Command command =
      jdk_tool("java") + Command{"-cp", "unifier.jar", "org.infobind.unifier.Main", "all"};
  for (const JavaVariant& variant : variants) {
    const std::filesystem::path folder =
        scratch / command.emplace_back(join(variant.platforms, ","));
    std::filesystem::create_directory(folder);
    for (const auto& [path, text] : variant.sources) write_file(folder / path, text);
  }
  const Outcome outcome = run(command, scratch.path());
  if (!outcome.succeeded) throw Failure(std::string(trim(outcome.errors)));
  for (const std::string& file : files_under(scratch / "all"))
    unified[file] = read_file(scratch / ("all/" + file));
  return unified;
}

}  // namespace infobind

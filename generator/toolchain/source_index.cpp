#include "generator/toolchain/source_index.h"

#include <ranges>

#include "generator/plan/plan.h"
#include "generator/toolchain/arguments.h"
#include "generator/toolchain/jdk.h"
#include "infomap/text.h"

namespace infobind {

Files source_index(const std::filesystem::path& folder, const Files& sources,
                   const std::vector<JavaSource>& hand_written, const BuildSettings& settings) {
  // ISO C forbids a file that declares nothing.
  const std::string start = "typedef int infobind_index;\n";
  Files index{{"glue.c", start}, {"glue.cpp", start}, {"jni.c", start}, {"java.txt", ""}};
  // Backwards, so that the JNI parts, which configure their shared header, precede their list.
  for (const auto& source : std::views::reverse(sources)) {
    const std::filesystem::path file = absolute(folder / source.first);
    const std::string extension = file.extension();
    if (extension == ".java") {
      index["java.txt"] += argument_line(file);
    } else if (extension == ".c" || extension == ".cpp") {
      index[(source.first.starts_with("jni/") ? "jni" : "glue") + extension] += include_line(file);
    }
  }
  for (const JavaSource& source : hand_written) {
    if (!source.is_copied_with_glue) index["java.txt"] += argument_line(absolute(source.file));
  }

  std::string flags;
  for (const Argument& flag : arguments_of(settings.compile_flags, ".")) {
    if (is_include_folder(flag)) {
      flags += argument_line(flag.name + std::filesystem::absolute(flag.value).string());
    } else if ((flag.name == "-D" && flag.value != kPreincluded) || flag.name == "-U") {
      flags += argument_line(flag.name + flag.value);
    }
  }
  index["glue.c.flags"] = flags + "-std=" + settings.c_standard;
  index["glue.cpp.flags"] =
      flags + (settings.cpp_standard.empty() ? "" : "-std=" + settings.cpp_standard);
  return index;
}

}  // namespace infobind

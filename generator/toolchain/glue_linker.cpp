#include "generator/toolchain/glue_linker.h"

#include <fmt/core.h>

#include <deque>
#include <unordered_set>

#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// The runtime opens it in place of the glue, if the jar has it.
const std::string kFrontFile = "infobind-front.so";

class GlueLinker {
 public:
  GlueLinker(const GlueInputs& inputs, fs::path folder, Diagnostics& diagnostics)
      : in_(inputs),
        target_(*inputs.settings.target),
        folder_(std::move(folder)),
        glue_(target_.is_windows() ? in_.library + ".dll" : "lib" + in_.library + ".so"),
        diagnostics_(diagnostics) {}

  Outcome link(const Command& objects) {
    fs::create_directories(folder_);
    for (const BundledLibrary& library : in_.libraries.bundled) copy(library);
    Outcome outcome = run(linker(glue_, objects + libraries(in_.libraries.link_flags)));
    if (!outcome.succeeded) return outcome;
    const ObjectFile glue = read_object_file(folder_ / glue_);
    if (glue.target != &target_)
      throw Failure(fmt::format("the linker's flags made glue that is not for {}", target_.name));
    add_row(glue_, {});
    warn_of_undefined(glue);
    if (shares_weak_data(glue)) outcome = link_front();
    // org.infobind.internal.Bundle reads it.
    write_file(folder_ / "index",
               content_hash(rows_) + (in_.libraries.are_shadowed ? " shadowed\n" : "\n") + rows_);
    return outcome;
  }

 private:
  void copy(const BundledLibrary& library) {
    if (lower_case(library.name) == lower_case(glue_)) {
      throw Failure(fmt::format("the glue would be named like '{}'; choose another 'library'",
                                library.file.path.string()));
    }
    write_file(folder_ / library.name, read_file(library.file.path));
    add_row(library.name, library.file.needed);
  }

  // Two libraries are the same only if those that they need are.
  void add_row(const std::string& name, const std::vector<std::string>& needed) {
    const std::string contents = read_file(folder_ / name);
    std::string hashes = content_hash(contents);
    for (const std::string& other : needed) hashes += hashes_[other];
    rows_ += fmt::format("{} {} {}\n", contents.size(), hashes_[name] = content_hash(hashes), name);
  }

  Command platform_flags() const {
    if (target_.is_windows()) {
      // Where a library has the C++ runtime as a DLL, the glue must share that one.
      const bool is_shared =
          std::ranges::count(in_.libraries.bundled, "libstdc++-6.dll", &BundledLibrary::name) > 0;
      return Command{"-Wl,--no-insert-timestamp,--disable-auto-image-base"} +
             (is_shared ? Command{} : Command{"-static"});
    }
    // An old-style run path also serves the libraries that bundled ones need.
    Command flags{"-Wl,-z,lazy,-Bsymbolic-functions,--disable-new-dtags,-rpath,$ORIGIN"};
    for (const std::string& folder : in_.settings.installed_folders)
      append(flags, {"-Xlinker", "-rpath", "-Xlinker", folder});
    return flags;
  }

  // Plain functions are looked up at load, so the linker sees no use of their libraries.
  static Command libraries(const Command& flags) {
    return Command{"-Wl,--no-as-needed,--start-group"} + flags +
           Command{"-lm", "-Wl,--end-group,--as-needed"};
  }

  Command linker(const std::string& file, const Command& inputs) const {
    return in_.settings.cpp_compiler + Command{"-shared", "-s", "-o", folder_ / file} +
           platform_flags() + Command{"-L" + folder_.string()} + in_.settings.search_flags() +
           inputs + in_.settings.linker_flags + user_flags("LDFLAGS", target_);
  }

  // GCC marks an inline variable as unique in the process, but clang only as weak.
  bool shares_weak_data(const ObjectFile& glue) const {
    std::unordered_set<std::string_view> own;
    for (const ObjectFile::Symbol& symbol : glue.defined) {
      // Copies of a virtual table or of a type's description do no harm.
      if (!symbol.name.starts_with("_ZT")) own.insert(symbol.name);
    }
    const auto defines_one = [&](const ObjectFile& library) {
      return std::ranges::any_of(library.defined, [&](const ObjectFile::Symbol& symbol) {
        return symbol.is_weak_data && own.contains(symbol.name);
      });
    };
    return std::ranges::any_of(in_.libraries.files, defines_one) ||
           std::ranges::any_of(in_.libraries.bundled, defines_one, &BundledLibrary::file);
  }

  // An empty library that needs the others first and the glue last. Opened through it, the glue
  // uses their copies of that data, even if another binding has loaded them before.
  Outcome link_front() {
    const ScratchFolder scratch;
    fs::create_directory_symlink(folder_, scratch / "$ORIGIN");
    Outcome outcome = run(linker(
        kFrontFile, Command{"-nostdlib", "-L" + scratch.path().string()} +
                        libraries(in_.libraries.shared_flags + Command{"-l:$ORIGIN/" + glue_})));
    if (outcome.succeeded) add_row(kFrontFile, {});
    return outcome;
  }

  // What the glue's own code lacks is checked at load. An archive's code would end the process.
  void warn_of_undefined(const ObjectFile& glue) {
    const auto is_shared = &ObjectFile::is_shared;
    if (!in_.libraries.symbols.is_complete || std::ranges::all_of(in_.libraries.files, is_shared))
      return;
    std::set<std::string> missing;
    for (const std::string& name : glue.undefined) {
      if (!in_.libraries.symbols.symbols.contains(name) && !name.starts_with("JNI_"))
        missing.insert(name);
    }
    const LibraryBundle finder(in_.settings, diagnostics_);
    std::set<std::string> seen;
    for (std::deque<ObjectFile> users{glue}; !missing.empty() && !users.empty();
         users.pop_front()) {
      for (const ObjectFile::Symbol& symbol : users.front().defined) missing.erase(symbol.name);
      for (const std::string& name : users.front().needed) {
        if (auto library =
                seen.insert(name).second ? finder.find(name, users.front()) : std::nullopt)
          users.push_back(std::move(*library));
      }
    }
    if (missing.empty()) return;
    constexpr size_t kMostNames = 10;
    std::vector<std::string> names(missing.begin(), missing.end());
    names.resize(std::min(names.size(), kMostNames));
    diagnostics_.warning(
        {}, fmt::format("no linked library defines '{}'{}, which an archive or the "
                        "headers' code uses; link the one that does, or such a "
                        "call will end the JVM",
                        join(names, "', '"), missing.size() > kMostNames ? " and more" : ""));
  }

  const GlueInputs& in_;
  const Target& target_;
  fs::path folder_;
  std::string glue_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::string> hashes_;
  std::string rows_;
};

}  // namespace

Outcome link_glue(const GlueInputs& inputs, const std::vector<std::string>& objects,
                  const fs::path& folder, Diagnostics& diagnostics) {
  return GlueLinker(inputs, folder, diagnostics).link(objects);
}

}  // namespace infobind

#include <CLI/CLI.hpp>
#include <iostream>

#include "generator/cli/build.h"
#include "generator/cli/check.h"
#include "generator/cli/command.h"
#include "generator/cli/dump.h"
#include "generator/cli/explain.h"
#include "generator/cli/merge.h"
#include "generator/cli/new_preset.h"
#include "generator/parse/parser.h"
#include "generator/toolchain/interruption.h"
#include "generator/toolchain/maven.h"

namespace infobind {
namespace {

constexpr int kUsageError = 2;
constexpr int kInternalError = 3;

constexpr const char* kExamples = R"(Examples:
  infobind build zlib.h --target org.example.Zlib --link z -o out
  infobind build preset.json -L build/lib -o out
  infobind build src/org/example/Geo.java -I include -o out
  infobind generate include/geo.h --target org.example.Geo -D GEO_3D -o sources

After a build, run a program with:  java -cp 'out/*' Main.java)";

constexpr const char* kImportNotice =
    R"(Import compiles the preset and RUNS ITS CODE, with your rights. Import only presets that you trust.

Examples:
  infobind import src/main/java/org/example/presets/geo.java -o geo.json
  infobind import parent.java child.java AbstractShape.java -o child.json)";

// Adds the options of one command, which all fill the same `Options`.
class Parser {
 public:
  Parser(CLI::App& app, Options& options, const char* name, const char* description)
      : command(app.add_subcommand(name, description)), options_(options) {}

  CLI::Option* value(const char* flag, std::string& text, const char* type, const char* help) {
    return command->add_option(flag, text, help)->type_name(type);
  }

  CLI::Option* list(const char* flag, std::vector<std::string>& values, const char* type,
                    const char* help) {
    // One value each time, so that a header after the option is not taken for a second.
    return command->add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  }

  void inputs(const char* name, const char* help) {
    command->add_option(name, options_.inputs.files, help)->type_name("")->required();
  }

  void strict() { command->add_flag("--strict", options_.is_strict, "Fail on warnings"); }

  void library_options() {
    value("--target", options_.inputs.target, "CLASS", "The Java class to generate");
    list("--link", options_.inputs.links, "NAME", "Link a library, as -lNAME would");
    list("-I", options_.inputs.include_folders, "DIR", "Search a folder for headers");
    list("-D", options_.inputs.defines, "NAME[=VALUE]",
         "Define a macro for the parser and the glue");
    list("-L", options_.inputs.link_folders, "DIR",
         "Search a folder for libraries, and bundle those found there");
  }

  void reads_headers(const char* inputs_help =
                         "A preset (.json), annotated classes (.java), or headers and a --target") {
    inputs("INPUT", inputs_help);
    library_options();
    value("-p", options_.inputs.compile_database, "PATH",
          "Take flags from a compile_commands.json, or from the one in a folder");
    list("--platform", options_.inputs.platforms, "NAME",
         "Build for linux-x86_64, linux-arm64 or windows-x86_64; repeat it for several");
    command->add_flag("--no-cache", options_.inputs.avoids_cache,
                      "Use nothing from earlier runs, and keep nothing");
  }

  void writes_binding() {
    reads_headers();
    value("-o,--output", options_.outputs.folder, "DIR", "The folder to write to")->required();
    value("--depfile", options_.outputs.depfile, "FILE", "Write the inputs as a Makefile rule");
    strict();
    // An empty group hides an option.
    value("--internal-probe", options_.inputs.probe, "", "")->group("");
    value("--internal-probe-object", options_.inputs.probe_object, "", "")->group("");
    value("--internal-stamp", options_.outputs.stamp, "", "")->group("");
    value("--internal-index", options_.outputs.index_folder, "", "")->group("");
    list("--internal-watch", options_.outputs.watched, "", "")->group("");
    command->footer(kExamples);
  }

  void writes_preset() {
    value("-o,--output", options_.preset_file, "FILE",
          "The preset to write; by default preset.json")
        ->check([](const std::string& file) {
          return std::filesystem::path(file).has_filename() ? "" : "give the name of a file";
        });
    command->add_flag("--force", options_.overwrites, "Replace files that exist");
  }

  CLI::App* command;

 private:
  Options& options_;
};

int run_program(int argc, char** argv) {
  CLI::App app("Infobind turns C and C++ headers into Java bindings.", "infobind");
  app.set_version_flag("--version", "infobind " INFOBIND_VERSION " (" + parser_version() + ")");
  app.require_subcommand(0, 1);
  Options options;

  Parser build(app, options, "build", "Write jars that hold a binding and its native code");
  build.writes_binding();
  build
      .value("--jar-name", options.outputs.jar_name, "NAME",
             "Write NAME.jar; by default the class names it")
      ->check([](const std::string& name) {
        return name.find('/') == std::string::npos ? "" : "give a name without a folder";
      });
  build
      .value("--coordinates", options.outputs.coordinates, "GROUP:ARTIFACT:VERSION",
             "The Maven artifact")
      ->check([](const std::string& text) {
        return parse_coordinates(text) ? "" : "'" + text + "' is not like org.example:geo:1.0";
      });
  build
      .list("--pom", options.outputs.pom_details, "KEY=VALUE",
            "For the POM: name, description, url, license, developer or scm")
      ->check([](const std::string& text) {
        return parse_pom_detail(text)
                   ? ""
                   : "'" + text +
                         "' is not like license=Apache-2.0; the keys "
                         "are name, description, url, license, developer and scm";
      });
  build.command->add_flag("--internal-unpacked", options.outputs.is_unpacked)->group("");

  Parser generate(app, options, "generate", "Write a binding's Java, C and JNI sources");
  generate.writes_binding();

  Parser merge(app, options, "merge",
               "Make one jar of a binding's platforms, or of bindings that share a package");
  merge.inputs("JAR", "The bindings' jars");
  merge.value("--module", options.module, "NAME",
              "The module's name; by default the one binding's");
  merge.value("-o,--output", options.merged_jar, "FILE", "The jar to write")->required();

  Parser init(app, options, "init", "Write a starter preset for some headers");
  init.inputs("HEADER", "Headers, by path or by #include name");
  init.writes_preset();
  init.library_options();

  Parser check(app, options, "check", "List a preset's problems and what it leaves unbound");
  check.reads_headers();
  check.strict();

  Parser explain(app, options, "explain", "Show a declaration, its rules and its Java");
  explain.reads_headers("A preset or headers, and then a C++ or Java NAME");
  explain.command->get_option("INPUT")->expected(2, -1);

  Parser dump(app, options, "dump", "Print what the parser read, or what the binder made of it");
  dump.command->add_option("STAGE", options.stage, "model or plan; the format may change")
      ->type_name("")
      ->required()
      ->check(CLI::IsMember({"model", "plan"}).description(""));
  dump.reads_headers();

  Parser importer(app, options, "import", "Convert a JavaCPP preset to JSON, by running its code");
  importer.inputs("JAVA", "The preset, those that it inherits, and its hand-written classes");
  importer.writes_preset();
  importer.value("--extension", options.extension, "NAME",
                 "Also apply the @Platform blocks of an extension, as in --extension=-gpu");
  importer.list("-I", options.inputs.include_folders, "DIR",
                "For a preset that reads headers itself");
  importer.strict();
  importer.command->footer(kImportNotice);

  app.footer(kExamples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageError;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kUsageError;
  }
  options.outputs.has_jars = build.command->parsed();
  const std::map<const CLI::App*, decltype(&run_build)> works{
      {build.command, run_build},     {generate.command, run_build},  {init.command, run_init},
      {check.command, run_check},     {explain.command, run_explain}, {dump.command, run_dump},
      {importer.command, run_import}, {merge.command, run_merge}};
  const auto work = works.at(app.get_subcommands().front());
  options.inputs.needs_target = work == run_build;
  const int status =
      run_command([&](Diagnostics& diagnostics) { return work(options, diagnostics); },
                  work != run_check && work != run_explain && work != run_dump);
  cache_for(options.inputs).trim();
  return status;
}

}  // namespace
}  // namespace infobind

int main(int argc, char** argv) {
  try {
    infobind::clean_up_on_signals();
    return infobind::run_program(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "infobind: internal error: " << error.what() << '\n';
    return infobind::kInternalError;
  }
}

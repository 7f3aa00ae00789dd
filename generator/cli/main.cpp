#include <CLI/CLI.hpp>
#include <iostream>

#include "generator/cli/pipeline.h"
#include "generator/parse/parser.h"

namespace {

constexpr int kUsageError = 2;
constexpr int kInternalError = 3;

constexpr const char* kExamples = R"(Examples:
  infobind build zlib.h --target org.example.Zlib --link z -o out
  infobind build preset.json -L build/lib -o out
  infobind generate include/geo.h --target org.example.Geo -D GEO_3D -o sources

After a build, run a program with:  java -cp 'out/*' Main.java)";

CLI::App* add_command(CLI::App& app, const std::string& name, const std::string& description,
                      infobind::Options& options) {
  CLI::App* command = app.add_subcommand(name, description);
  const auto add_list = [&](const char* flag, std::vector<std::string>& values, const char* type,
                            const char* help) {
    // One value each time, so that a header after the option is not taken for a second.
    command->add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  };
  command
      ->add_option("INPUT", options.inputs,
                   "A preset (.json), or headers by path or by #include name")
      ->type_name("")
      ->required();
  command->add_option("-o,--output", options.output, "The folder to write to")
      ->type_name("DIR")
      ->required();
  command->add_option("--target", options.target, "The Java class to generate; needed with headers")
      ->type_name("CLASS");
  add_list("--link", options.links, "NAME", "Link a library, as -lNAME would");
  add_list("-I", options.include_folders, "DIR", "Search a folder for headers");
  add_list("-D", options.defines, "NAME[=VALUE]", "Define a macro for the parser and the glue");
  add_list("-L", options.link_folders, "DIR",
           "Search a folder for libraries, and bundle those found there");
  command->add_option("--depfile", options.depfile, "Write the inputs as a Makefile rule")
      ->type_name("FILE");
  command->add_flag("--strict", options.is_strict, "Fail on warnings");
  command->footer(kExamples);
  return command;
}

int run(int argc, char** argv) {
  CLI::App app("Infobind turns C and C++ headers into Java bindings.", "infobind");
  app.set_version_flag("--version",
                       "infobind " INFOBIND_VERSION " (" + infobind::parser_version() + ")");
  app.footer(kExamples);
  app.require_subcommand(0, 1);
  infobind::Options options;
  const CLI::App* build =
      add_command(app, "build", "Write jars that hold a binding and its native code", options);
  add_command(app, "generate", "Write a binding's Java, C and JNI sources", options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageError;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kUsageError;
  }
  options.builds = build->parsed();
  return infobind::run_pipeline(options, std::cout, std::cerr);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "infobind: internal error: " << error.what() << '\n';
    return kInternalError;
  }
}

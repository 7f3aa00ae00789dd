#include "generator/parse/model_reader.h"

#include <algorithm>
#include <utility>

#include "generator/parse/class_probes.h"
#include "generator/parse/declaration_reader.h"
#include "generator/parse/header_state.h"
#include "generator/parse/probes.h"
#include "generator/parse/reach_reader.h"
#include "generator/parse/template_probes.h"

namespace infobind {
namespace {

bool uses_classes(const Model& model) {
  return std::ranges::any_of(model.records, [&](const Record& record) {
    return record.is_class && (record.is_templated || model.headers[record.header].is_bound);
  });
}

void collect_enum_names(Model& model) {
  std::map<std::string, std::vector<std::string>> typedefs;
  for (const Typedef& alias : model.typedefs) {
    const Type& named = *alias.type->inner;
    if (named.kind == Type::Kind::Enum) typedefs[named.name].push_back(alias.qualified_name);
  }
  for (Enum& enumeration : model.enums) {
    if (enumeration.name.empty()) continue;
    enumeration.names = typedefs[enumeration.qualified_name];
    enumeration.names.insert(enumeration.names.begin(), enumeration.qualified_name);
  }
}

// `end` is a declaration just after the headers, which one that is left unfinished swallows.
bool has_valid_headers(const TranslationUnit& unit, const ProbeSheet& sheet, unsigned end) {
  return sheet.answer(end) && std::ranges::none_of(unit.main_file_errors(), [&](const auto& error) {
           return error.line < end;
         });
}

// Only the macros and the includes of `plain` are used.
std::optional<Model> probe(const TranslationUnit& plain, const ParserInput& input,
                           const ParseRequest& request, Depth depth, bool checks_headers,
                           Diagnostics& diagnostics) {
  const HeaderSet plain_headers(plain, request);
  MacroTable macros(plain);
  const std::vector<MacroTable::Entry> bound_macros =
      macros.bound_macros(plain_headers, Describer(plain, plain_headers));
  ClassProbes class_probes(request.most_instances);
  TemplateProbes template_probes(request.function_instances);
  Reparser parser(input, depth == Depth::Instances ? mode_for(plain_headers.headers())
                                                   : TranslationUnit::Mode::Whole);
  while (true) {
    ProbeSheet sheet(input.main_text);
    const unsigned end_of_headers = sheet.add_typedef("int");
    class_probes.ask(sheet);
    template_probes.ask(sheet);
    Probes probes(bound_macros, request, input.language, sheet);
    const TranslationUnit& unit = parser.parse(sheet.text());
    sheet.read(unit);
    if (std::exchange(checks_headers, false) && !has_valid_headers(unit, sheet, end_of_headers))
      return {};

    const HeaderSet headers(unit, request);
    const Describer describer(unit, headers);
    Model model;
    model.target = request.target;
    model.language = input.language;
    model.includes = request.headers;
    model.headers = headers.headers();
    model.macro_names = macros.names();
    TypeReader types(describer, model);
    DeclarationReader declarations(headers, describer, types, model);
    ClassReader classes(describer, types, declarations, model);
    Diagnostics problems;
    declarations.read(unit.cursors());
    probes.read(types, model, problems);
    for (const auto& [text, type] : model.named_types) {
      const Type& core = core_of(*type);
      if (core.kind == Type::Kind::Record && model.records[core.record].is_class) {
        classes.mark_wanted(core.record);
        // A container's elements follow the rules on the typedefs in its key.
        if (text.ends_with('>')) model.records[core.record].arguments = core.arguments;
      }
    }
    class_probes.read(sheet, types, classes, declarations, model);
    classes.read_all();
    template_probes.read(sheet, declarations.function_templates(), describer, types, model);
    classes.read_all();
    model.uses_cpp |= uses_classes(model);

    // Both kinds of probe must look at this parse, so neither call is skipped.
    if (depth == Depth::Instances) {
      const bool has_functions = template_probes.extend(declarations.function_templates());
      if (class_probes.extend(types, classes, model) || has_functions) continue;
    }
    for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
    class_probes.warn_of_limit(diagnostics);
    collect_enum_names(model);
    model.has_state_in_headers = has_state(unit);
    ReachReader reaches;
    for (size_t i = 0; i < model.records.size(); ++i)
      model.records[i].reach = reaches.read(types.cursor_of(i));
    return model;
  }
}

}  // namespace

Model read_model(const TranslationUnit& plain, const ParserInput& input,
                 const ParseRequest& request, Depth depth, Diagnostics& diagnostics) {
  return probe(plain, input, request, depth, false, diagnostics).value();
}

std::optional<Model> read_model_if_valid(const ParserInput& input, const ParseRequest& request,
                                         Diagnostics& diagnostics) {
  // libclang has no mode that only preprocesses. Including the headers inside a function body
  // that it is told to skip has the same effect.
  ParserInput wrapped = input;
  wrapped.main_text = "void infobind_skipped() {\n" + input.main_text + "}\n";
  const TranslationUnit preprocessed(wrapped, TranslationUnit::Mode::WithoutBodies);
  if (!preprocessed.errors().empty()) return {};
  return probe(preprocessed, input, request, Depth::Instances, true, diagnostics);
}

}  // namespace infobind

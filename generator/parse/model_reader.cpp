#include "generator/parse/model_reader.h"

#include <algorithm>

#include "generator/parse/class_probes.h"
#include "generator/parse/declaration_reader.h"
#include "generator/parse/probes.h"
#include "generator/parse/template_probes.h"

namespace infobind {
namespace {

bool uses_classes(const Model& model) {
  return std::ranges::any_of(model.records, [&](const Record& record) {
    return record.is_class && (record.is_templated || model.headers[record.header].is_bound);
  });
}

}  // namespace

Model read_model(const TranslationUnit& plain, const ParserInput& input,
                 const ParseRequest& request, Depth depth, Diagnostics& diagnostics) {
  const HeaderSet plain_headers(plain, request);
  MacroTable macros(plain);
  const std::vector<MacroTable::Entry> bound_macros =
      macros.bound_macros(plain_headers, Describer(plain, plain_headers));
  ClassProbes class_probes;
  TemplateProbes template_probes(request.function_instances);
  while (true) {
    ProbeSheet sheet(input.main_text);
    class_probes.ask(sheet);
    template_probes.ask(sheet);
    Probes probes(bound_macros, request, input.language, sheet);
    const TranslationUnit unit({input.language, input.flags, sheet.text(), input.replaced_files});
    sheet.read(unit);

    const HeaderSet headers(unit, request);
    const Describer describer(unit, headers);
    Model model;
    model.language = input.language;
    model.includes = request.headers;
    model.headers = headers.headers();
    model.macro_names = macros.names();
    TypeReader types(describer, model);
    DeclarationReader declarations(headers, describer, types, model);
    const auto read_member = [&](CXCursor member, size_t owner) {
      declarations.read_member(member, owner);
    };
    ClassReader classes(describer, types, model, read_member);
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
    class_probes.read(sheet, types, classes, model, read_member);
    classes.read_all();
    template_probes.read(sheet, declarations.function_templates(), describer, types, model);
    classes.read_all();
    model.uses_cpp |= uses_classes(model);

    // Both must see this parse, so neither may cut the other short.
    if (depth == Depth::Instances) {
      const bool has_functions = template_probes.extend(declarations.function_templates());
      if (class_probes.extend(types, classes, model) || has_functions) continue;
    }
    for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
    return model;
  }
}

}  // namespace infobind

#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/parse/class_reader.h"
#include "generator/parse/probe_sheet.h"

namespace infobind {

// Instantiates class templates, and asks what can be done with each class. One parse shows which
// classes to ask about in the next.
class ClassProbes {
 public:
  // How far instances are followed through the members of other instances.
  static constexpr int kDeepestInstance = 4;

  explicit ClassProbes(size_t most_instances) : most_instances_(most_instances) {}

  void ask(ProbeSheet& sheet);

  // Fills in the abilities, and reads the variables and enums of an instance, which libclang shows
  // only where code names them.
  void read(const ProbeSheet& sheet, TypeReader& types, ClassReader& classes,
            DeclarationReader& declarations, Model& model) const;

  // Notes the classes that were not asked about, and tells whether another parse is due.
  bool extend(const TypeReader& types, const ClassReader& classes, Model& model);

  // Call after the last `extend`.
  void warn_of_limit(Diagnostics& diagnostics) const;

 private:
  struct Probe {
    std::vector<std::string> static_names;
    unsigned type = 0;
    unsigned abilities = 0;
    unsigned mangling = 0;
    std::vector<unsigned> statics;
  };

  // By spelling.
  std::map<std::string, Probe> probes_;
  int rounds_ = 0;
  size_t instances_ = 0;
  size_t most_instances_;
  // Those of the latest parse that the limit left out.
  std::vector<Setting> left_out_;
};

}  // namespace infobind

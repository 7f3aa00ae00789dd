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
  // How far instances are followed through the members of other instances, and how many are.
  static constexpr int kDeepestInstance = 4;
  static constexpr size_t kMostInstances = 1000;

  void ask(ProbeSheet& sheet);

  // Fills in the abilities. `read_static` takes the variables and enums of an instance, which
  // libclang shows only where code names them.
  void read(const ProbeSheet& sheet, TypeReader& types, ClassReader& classes, Model& model,
            const std::function<void(CXCursor member, size_t owner)>& read_static) const;

  // Notes the classes that were not asked about, and tells whether another parse is due.
  bool extend(const TypeReader& types, const ClassReader& classes, Model& model);

 private:
  struct Probe {
    std::vector<std::string> static_names;
    unsigned type = 0;
    unsigned abilities = 0;
    std::vector<unsigned> statics;
  };

  // By spelling.
  std::map<std::string, Probe> probes_;
  int rounds_ = 0;
  size_t instances_ = 0;
};

}  // namespace infobind

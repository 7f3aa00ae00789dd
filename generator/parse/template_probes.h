#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/parse/probe_sheet.h"
#include "generator/parse/type_reader.h"

namespace infobind {

// Finds the signatures of the function template instances that rules name.
class TemplateProbes {
 public:
  // Such as "geo::scale<float>" or "Series<int>::Series<long>".
  explicit TemplateProbes(const std::vector<std::string>& keys);

  // Each of these takes the function templates of the latest parse, in one order. This one tells
  // whether another parse is due.
  bool extend(const std::vector<CXCursor>& templates);
  void ask(ProbeSheet& sheet);
  void read(const ProbeSheet& sheet, const std::vector<CXCursor>& templates,
            const Describer& describer, TypeReader& types, Model& model) const;

 private:
  // A static function that repeats the template's signature, and so has no overloads.
  struct Twin {
    std::string usr;
    // Around "struct NAME : BASE".
    std::string opening;
    std::string closing;
    // What precedes and follows its name where it is used.
    std::string scope;
    std::string outer_arguments;
    // Its two probes: one derives from the owner, and one does not, since the owner may be final.
    std::vector<unsigned> lines;
  };

  struct Probe {
    std::string key;
    std::vector<Twin> twins;
    unsigned owner = 0;
    unsigned direct = 0;
  };

  std::vector<Probe> probes_;
  bool is_extended_ = false;
};

}  // namespace infobind

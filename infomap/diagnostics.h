#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace infobind {

// A place in a preset or a header. An empty file stands for the command line.
struct Location {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;

  bool operator==(const Location&) const = default;
};

std::string to_string(const Location& location);

// A value together with the place where the user wrote it.
struct Setting {
  std::string value;
  Location location;
};

enum class Severity { Note, Warning, Error };

struct Diagnostic {
  Severity severity = Severity::Error;
  Location location;
  std::string message;

  bool operator==(const Diagnostic&) const = default;
};

// "file:line:column: error: message"
std::string to_string(const Diagnostic& diagnostic);

// Gathers problems, so that one run reports them all. A repeated one is kept once.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void error(Location location, std::string message);
  void warning(Location location, std::string message);

  int count(Severity severity) const;
  bool has_errors() const { return count(Severity::Error) > 0; }
  const std::vector<Diagnostic>& all() const { return all_; }

 private:
  std::vector<Diagnostic> all_;
};

// A failure of the surroundings, such as a file that cannot be written. It ends the run.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace infobind

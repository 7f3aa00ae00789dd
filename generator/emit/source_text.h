#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Layout and escaping that the emitters share.
namespace infobind {

// The templates, the support sources and the runtime jar, as built into this program.
std::string_view embedded_file(std::string_view name);

// Fills templates/NAME.mustache. An empty value is false in a section. A value that stands alone on
// its line is indented like its placeholder, and runs of blank lines are closed up.
std::string render(const std::string& name, const std::map<std::string, std::string>& values);

inline std::string flag(bool value) { return value ? "true" : ""; }

// Indents every line that is not empty.
std::string indented(std::string_view text, size_t spaces);

// head + "(" + arguments + ")" + tail, wrapped for a line that already has `margin` columns.
std::string wrapped_call(const std::string& head, const std::vector<std::string>& arguments,
                         const std::string& tail, size_t margin);

// What stands on either side of an expression that is yet to be written.
struct Surround {
  std::string before{};
  std::string after{};

  std::string around(const std::string& expression) const { return before + expression + after; }
  // This inside `outer`.
  Surround within(const Surround& outer) const {
    return {outer.before + before, after + outer.after};
  }
};

std::string c_string(std::string_view bytes);

}  // namespace infobind

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/model.h"
#include "generator/parse/clang.h"

namespace infobind {

// The file that includes the headers. libclang precompiles only a file that exists, and no header
// must be found beside it.
const std::string& main_file();

struct ParserInput {
  Language language = Language::Cpp;
  std::vector<std::string> flags;
  std::string main_text;
  // Text to read in place of a file's own.
  std::map<std::string, std::string> replaced_files;
};

// An error, placed on the line of the main file that led to it; 0 if none did.
struct MainFileError {
  enum class Route {
    // It is on that line itself.
    Direct,
    // It is in a function that the line calls, directly or through other functions.
    Calls,
    // Such as the instantiation of a class.
    Other,
  };

  unsigned line = 0;
  std::string message;
  Route route = Route::Other;
  // The innermost template instance on that route, if any.
  std::string instance{};
  // Its own place, and then that of each note, such as those on what instantiated its template.
  std::vector<Position> places{};
};

// One run of libclang.
class TranslationUnit {
 public:
  enum class Mode {
    Whole,
    WithoutBodies,
    // The directives that the main file starts with are precompiled, which makes `reparse` quick.
    Precompiled,
  };

  explicit TranslationUnit(ParserInput input, Mode mode = Mode::Whole);

  // With another text after the same directives. All cursors and files from before are invalid.
  void reparse(std::string main_text);

  // The errors, each followed by its notes.
  std::vector<Diagnostic> errors() const;
  std::vector<MainFileError> main_file_errors() const;

  // Top-level declarations, macro definitions, macro calls and #includes.
  const std::vector<CXCursor>& cursors() const { return cursors_; }

  std::vector<std::string> tokens(CXCursor cursor) const;
  std::string_view contents(CXFile file) const;
  bool is_main(CXFile file) const { return clang_File_isEqual(file, main_file_) != 0; }

 private:
  std::vector<CXUnsavedFile> unsaved_files() const;
  void finish_parse(int status);
  Location locate(const Position& position) const;

  ParserInput input_;
  std::unique_ptr<void, void (*)(CXIndex)> index_;
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit_;
  CXFile main_file_ = nullptr;
  std::vector<CXCursor> cursors_;
  mutable std::unordered_map<CXFile, std::string_view> contents_;
};

// Parses one text after another, each after the same headers.
class Reparser {
 public:
  Reparser(ParserInput headers, TranslationUnit::Mode mode)
      : headers_(std::move(headers)), mode_(mode) {}

  // What each text must start with.
  const std::string& start() const { return headers_.main_text; }
  // The unit of the text before is invalid from then on.
  const TranslationUnit& parse(std::string main_text);

 private:
  ParserInput headers_;
  TranslationUnit::Mode mode_;
  std::optional<TranslationUnit> unit_;
  size_t reparses_ = 0;
};

// Precompiling pays where the C++ library is among the headers: they are then slow to parse, and
// are parsed more than once.
TranslationUnit::Mode mode_for(const std::vector<Header>& headers);

// A file's name as the user would write it.
std::string path_of(CXFile file);

}  // namespace infobind

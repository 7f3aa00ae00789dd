#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/model.h"
#include "generator/parse/clang.h"

namespace infobind {

// The file that includes the headers. Its folder does not exist, so nothing is found beside it.
inline constexpr const char* kMainFile = "/infobind-input/headers";

struct ParserInput {
  Language language = Language::Cpp;
  std::vector<std::string> flags;
  std::string main_text;
  // Text to read in place of a file's own.
  std::map<std::string, std::string> replaced_files;
};

// An error, placed on the line of the main file that led to it; 0 if none did.
struct MainFileError {
  unsigned line = 0;
  std::string message;
  // It is on that line itself, and not in a template that the line uses.
  bool is_direct = false;
};

// One run of libclang.
class TranslationUnit {
 public:
  explicit TranslationUnit(const ParserInput& input, bool skips_bodies = false);

  // The errors, each followed by its notes.
  std::vector<Diagnostic> errors() const;
  std::vector<MainFileError> main_file_errors() const;

  // Top-level declarations, macro definitions, macro calls and #includes.
  const std::vector<CXCursor>& cursors() const { return cursors_; }

  std::vector<std::string> tokens(CXCursor cursor) const;
  std::string_view contents(CXFile file) const;
  bool is_main(CXFile file) const { return clang_File_isEqual(file, main_file_) != 0; }

 private:
  Location locate(const Position& position) const;

  std::unique_ptr<void, void (*)(CXIndex)> index_;
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit_;
  CXFile main_file_ = nullptr;
  std::vector<CXCursor> cursors_;
  mutable std::unordered_map<CXFile, std::string_view> contents_;
};

// A file's name as the user would write it.
std::string path_of(CXFile file);

}  // namespace infobind

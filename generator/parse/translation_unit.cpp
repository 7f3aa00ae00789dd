#include "generator/parse/translation_unit.h"

#include <fmt/core.h>

#include "infomap/text.h"

namespace infobind {

TranslationUnit::TranslationUnit(const ParserInput& input, bool skips_bodies)
    : index_(clang_createIndex(0, 0), clang_disposeIndex),
      unit_(nullptr, clang_disposeTranslationUnit) {
  std::vector<const char*> arguments{
      input.language == Language::C ? "-xc" : "-xc++", "-ferror-limit=0", "-fno-spell-checking",
      "-fretain-comments-from-system-headers",
      // Only errors matter, and clang makes errors of some things that other compilers accept.
      "-Wno-everything"};
  for (const std::string& flag : input.flags) arguments.push_back(flag.c_str());

  std::vector<CXUnsavedFile> files{{kMainFile, input.main_text.data(), input.main_text.size()}};
  for (const auto& [path, text] : input.replaced_files) {
    files.push_back({path.c_str(), text.data(), text.size()});
  }
  CXTranslationUnit unit = nullptr;
  const CXErrorCode status = clang_parseTranslationUnit2(
      index_.get(), kMainFile, arguments.data(), static_cast<int>(arguments.size()), files.data(),
      static_cast<unsigned>(files.size()),
      CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing |
          (skips_bodies ? CXTranslationUnit_SkipFunctionBodies : CXTranslationUnit_None),
      &unit);
  if (status != CXError_Success) {
    throw Failure(fmt::format("libclang {} with the flags: {}",
                              status == CXError_Crashed ? "crashed" : "cannot parse",
                              join(input.flags, " ")));
  }
  unit_.reset(unit);
  main_file_ = clang_getFile(unit, kMainFile);
  cursors_ = children_of(clang_getTranslationUnitCursor(unit));
}

Location TranslationUnit::locate(const Position& position) const {
  if (position.file == nullptr) return {};
  const unsigned mark = position.line == 1 ? mark_length(contents(position.file)) : 0;
  return {path_of(position.file), position.line, position.column - mark};
}

std::vector<Diagnostic> TranslationUnit::errors() const {
  std::vector<Diagnostic> found;
  const auto add = [&](CXDiagnostic diagnostic, Severity severity) {
    found.push_back({severity, locate(position_of(clang_getDiagnosticLocation(diagnostic))),
                     take(clang_getDiagnosticSpelling(diagnostic))});
  };
  CXDiagnosticSet all = clang_getDiagnosticSetFromTU(unit_.get());
  for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); ++i) {
    CXDiagnostic diagnostic = clang_getDiagnosticInSet(all, i);
    if (clang_getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) continue;
    add(diagnostic, Severity::Error);
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned j = 0; j < clang_getNumDiagnosticsInSet(notes); ++j) {
      add(clang_getDiagnosticInSet(notes, j), Severity::Note);
      if (found.back().message.starts_with("in file included from")) found.pop_back();
    }
  }
  return found;
}

std::vector<MainFileError> TranslationUnit::main_file_errors() const {
  std::vector<MainFileError> found;
  for (const Diagnostic& diagnostic : errors()) {
    const unsigned line = diagnostic.location.file == kMainFile ? diagnostic.location.line : 0;
    if (diagnostic.severity == Severity::Error) {
      found.push_back({line, diagnostic.message, line != 0});
    } else if (found.back().line == 0) {
      found.back().line = line;
    }
  }
  return found;
}

std::vector<std::string> TranslationUnit::tokens(CXCursor cursor) const {
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang_tokenize(unit_.get(), clang_getCursorExtent(cursor), &tokens, &count);
  std::vector<std::string> spellings;
  for (unsigned i = 0; i < count; ++i) {
    if (clang_getTokenKind(tokens[i]) == CXToken_Comment) continue;
    // A token that starts a continued line is spelled with that continuation.
    const std::string spelling = take(clang_getTokenSpelling(unit_.get(), tokens[i]));
    spellings.push_back(replace_all(replace_all(spelling, "\\\r\n", ""), "\\\n", ""));
  }
  clang_disposeTokens(unit_.get(), tokens, count);
  return spellings;
}

std::string_view TranslationUnit::contents(CXFile file) const {
  // libclang searches all its source locations for each request.
  const auto [entry, is_new] = contents_.try_emplace(file);
  if (is_new) {
    size_t size = 0;
    const char* text = clang_getFileContents(unit_.get(), file, &size);
    if (text != nullptr) entry->second = {text, size};
  }
  return entry->second;
}

std::string path_of(CXFile file) {
  std::string path = take(clang_getFileName(file));
  while (path.starts_with("./")) path.erase(0, 2);
  return path;
}

}  // namespace infobind

#include "generator/parse/translation_unit.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <re2/re2.h>
#include <sys/mman.h>

#include <filesystem>

#include "infomap/text.h"

namespace infobind {

namespace {

CXIndex new_index() {
  CXIndexOptions options{};
  options.Size = sizeof options;
  // A file could be left behind by a signal.
  options.StorePreamblesInMemory = 1;
  return clang_createIndexWithOptions(&options);
}

std::vector<CXDiagnostic> members_of(CXDiagnosticSet set) {
  std::vector<CXDiagnostic> diagnostics(clang_getNumDiagnosticsInSet(set));
  for (unsigned i = 0; i < diagnostics.size(); ++i)
    diagnostics[i] = clang_getDiagnosticInSet(set, i);
  return diagnostics;
}

std::vector<CXDiagnostic> errors_in(CXTranslationUnit unit) {
  std::vector<CXDiagnostic> errors = members_of(clang_getDiagnosticSetFromTU(unit));
  std::erase_if(errors, [](CXDiagnostic one) {
    return clang_getDiagnosticSeverity(one) < CXDiagnostic_Error;
  });
  return errors;
}

std::vector<CXDiagnostic> notes_of(CXDiagnostic error) {
  std::vector<CXDiagnostic> notes = members_of(clang_getChildDiagnostics(error));
  std::erase_if(notes, [](CXDiagnostic note) {
    return take(clang_getDiagnosticSpelling(note)).starts_with("in file included from");
  });
  return notes;
}

}  // namespace

const std::string& main_file() {
  // The name can end up in a message, so its number must not depend on what else is open.
  constexpr int kDescriptor = 200;
  static const std::string kPath =
      fmt::format("/proc/self/fd/{}",
                  fcntl(memfd_create("headers", MFD_CLOEXEC), F_DUPFD_CLOEXEC, kDescriptor));
  return kPath;
}

TranslationUnit::TranslationUnit(ParserInput input, Mode mode)
    : input_(std::move(input)),
      index_(new_index(), clang_disposeIndex),
      unit_(nullptr, clang_disposeTranslationUnit) {
  std::vector<const char*> arguments{
      input_.language == Language::C ? "-xc" : "-xc++", "-ferror-limit=0", "-fno-spell-checking",
      // Later versions mangle some templates otherwise than GCC, which built the libraries.
      "-fclang-abi-compat=17",
      // Only errors matter, and clang makes errors of some things that other compilers accept.
      "-Wno-everything"};
  unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
  if (mode == Mode::WithoutBodies) options |= CXTranslationUnit_SkipFunctionBodies;
  if (mode == Mode::Precompiled) {
    options |= CXTranslationUnit_PrecompiledPreamble | CXTranslationUnit_CreatePreambleOnFirstParse;
    arguments.push_back("-fpch-instantiate-templates");
  }
  for (const std::string& flag : input_.flags) arguments.push_back(flag.c_str());

  std::vector<CXUnsavedFile> files = unsaved_files();
  CXTranslationUnit unit = nullptr;
  const CXErrorCode status = clang_parseTranslationUnit2(
      index_.get(), main_file().c_str(), arguments.data(), static_cast<int>(arguments.size()),
      files.data(), static_cast<unsigned>(files.size()), options, &unit);
  unit_.reset(unit);
  finish_parse(status);
}

void TranslationUnit::reparse(std::string main_text) {
  input_.main_text = std::move(main_text);
  std::vector<CXUnsavedFile> files = unsaved_files();
  finish_parse(clang_reparseTranslationUnit(unit_.get(), static_cast<unsigned>(files.size()),
                                            files.data(), CXReparse_None));
}

std::vector<CXUnsavedFile> TranslationUnit::unsaved_files() const {
  std::vector<CXUnsavedFile> files{
      {main_file().c_str(), input_.main_text.data(), input_.main_text.size()}};
  for (const auto& [path, text] : input_.replaced_files) {
    files.push_back({path.c_str(), text.data(), text.size()});
  }
  return files;
}

void TranslationUnit::finish_parse(int status) {
  if (status != CXError_Success) {
    throw Failure(fmt::format("libclang {} with the flags: {}",
                              status == CXError_Crashed ? "crashed" : "cannot parse",
                              join(input_.flags, " ")));
  }
  main_file_ = clang_getFile(unit_.get(), main_file().c_str());
  cursors_ = children_of(clang_getTranslationUnitCursor(unit_.get()));
  contents_.clear();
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
  for (CXDiagnostic diagnostic : errors_in(unit_.get())) {
    add(diagnostic, Severity::Error);
    for (CXDiagnostic note : notes_of(diagnostic)) add(note, Severity::Note);
  }
  return found;
}

std::vector<MainFileError> TranslationUnit::main_file_errors() const {
  static const RE2 kStep("^(in|while|during) ");
  static const RE2 kInstance("'([^']*<[^']*)'");
  static const RE2 kCall("^in instantiation of (member function|function template spec)");
  std::vector<MainFileError> found;
  for (CXDiagnostic diagnostic : errors_in(unit_.get())) {
    MainFileError error{0, take(clang_getDiagnosticSpelling(diagnostic))};
    error.places = {position_of(clang_getDiagnosticLocation(diagnostic))};
    bool has_steps = false;
    bool has_only_calls = true;
    for (CXDiagnostic note : notes_of(diagnostic)) {
      error.places.push_back(position_of(clang_getDiagnosticLocation(note)));
      const std::string text = take(clang_getDiagnosticSpelling(note));
      if (!RE2::PartialMatch(text, kStep)) continue;
      has_steps = true;
      if (error.instance.empty()) RE2::PartialMatch(text, kInstance, &error.instance);
      has_only_calls &= RE2::PartialMatch(text, kCall);
    }
    const auto own = std::ranges::find_if(
        error.places, [&](const Position& place) { return is_main(place.file); });
    error.line = own == error.places.end() ? 0 : own->line;
    if (own == error.places.begin()) {
      error.route = MainFileError::Route::Direct;
    } else if (has_steps) {
      if (has_only_calls) error.route = MainFileError::Route::Calls;
    } else if (!found.empty() && found.back().route != MainFileError::Route::Direct &&
               clang_File_isEqual(found.back().places[0].file, error.places[0].file) != 0) {
      // clang lists the steps to an instance for its first error alone.
      continue;
    }
    found.push_back(std::move(error));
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

const TranslationUnit& Reparser::parse(std::string main_text) {
  // libclang stacks one more file system at each reparse, and looks up every header through all.
  constexpr size_t kMostReparses = 64;
  if (unit_ && ++reparses_ % kMostReparses != 0) {
    unit_->reparse(std::move(main_text));
    return *unit_;
  }
  return unit_.emplace(
      ParserInput{headers_.language, headers_.flags, std::move(main_text), headers_.replaced_files},
      mode_);
}

TranslationUnit::Mode mode_for(const std::vector<Header>& headers) {
  const bool has_cpp_library = std::ranges::any_of(headers, [](const Header& header) {
    return !header.path.empty() && !std::filesystem::path(header.path).has_extension();
  });
  return has_cpp_library ? TranslationUnit::Mode::Precompiled : TranslationUnit::Mode::Whole;
}

std::string path_of(CXFile file) {
  std::string path = take(clang_getFileName(file));
  while (path.starts_with("./")) path.erase(0, 2);
  return path;
}

}  // namespace infobind

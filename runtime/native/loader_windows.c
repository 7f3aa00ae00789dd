#include <stdio.h>
#include <windows.h>
/* This one needs windows.h first. */
#include <psapi.h>

#include "loader.h"

enum { MOST_PATH_UNITS = MOST_MESSAGE_BYTES / 3, MOST_MODULES = 1024 };

typedef struct wide_text {
  wchar_t units[MOST_PATH_UNITS];
} wide_text;

/* Text that does not fit becomes empty, which names no file. */
static const wchar_t* widened(const char* text, wide_text* room) {
  if (MultiByteToWideChar(CP_UTF8, 0, text, -1, room->units, MOST_PATH_UNITS) == 0)
    room->units[0] = 0;
  return room->units;
}

static void narrow(const wchar_t* text, char to[MOST_MESSAGE_BYTES]) {
  WideCharToMultiByte(CP_UTF8, 0, text, -1, to, MOST_MESSAGE_BYTES, NULL, NULL);
}

static int name_missing_function(const char* base, const IMAGE_IMPORT_DESCRIPTOR* import,
                                 HMODULE library, const char* file,
                                 char error[MOST_MESSAGE_BYTES]) {
  const IMAGE_THUNK_DATA* thunk = (const void*)(base + import->OriginalFirstThunk);
  for (; import->OriginalFirstThunk != 0 && thunk->u1.AddressOfData != 0; thunk++) {
    if (IMAGE_SNAP_BY_ORDINAL(thunk->u1.Ordinal)) continue;
    const char* name = ((const IMAGE_IMPORT_BY_NAME*)(base + thunk->u1.AddressOfData))->Name;
    if (GetProcAddress(library, name) != NULL) continue;
    snprintf(error, MOST_MESSAGE_BYTES, "%s lacks %s, which %s needs", base + import->Name, name,
             file);
    return 1;
  }
  return 0;
}

/* Windows' own message does not say what is missing. */
static int name_missing_import(const char* file, char error[MOST_MESSAGE_BYTES]) {
  wide_text path;
  HMODULE image = LoadLibraryExW(widened(file, &path), NULL, DONT_RESOLVE_DLL_REFERENCES);
  if (image == NULL) return 0;
  const char* base = (const char*)image;
  const IMAGE_NT_HEADERS* headers = (const void*)(base + ((const IMAGE_DOS_HEADER*)base)->e_lfanew);
  const DWORD table =
      headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  int is_named = 0;
  for (const IMAGE_IMPORT_DESCRIPTOR* import = (const void*)(base + table);
       table != 0 && import->Name != 0 && !is_named; import++) {
    HMODULE library = LoadLibraryA(base + import->Name);
    if (library == NULL)
      snprintf(error, MOST_MESSAGE_BYTES, "%s: cannot open it, and %s needs it",
               base + import->Name, file);
    is_named = library == NULL || name_missing_function(base, import, library, file, error);
  }
  FreeLibrary(image);
  return is_named;
}

/* Each import names its DLL, so there are no scopes. */
void* open_library(const char* file, int scope, char error[MOST_MESSAGE_BYTES]) {
  (void)scope;
  wide_text text;
  const DWORD search = strpbrk(file, "\\/") != NULL ? LOAD_WITH_ALTERED_SEARCH_PATH : 0;
  HMODULE library = LoadLibraryExW(widened(file, &text), NULL, search);
  const DWORD code = GetLastError();
  if (library != NULL || name_missing_import(file, error)) return library;
  char reason[MOST_MESSAGE_BYTES] = "";
  if (FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                         FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     NULL, code, 0, text.units, MOST_PATH_UNITS, NULL) != 0) {
    narrow(text.units, reason);
  }
  snprintf(error, MOST_MESSAGE_BYTES, "%.4000s: %.4000s", file, reason);
  return NULL;
}

int can_put_own_first(void) { return 1; }

int find_loaded_file(const char* name, char file[MOST_MESSAGE_BYTES]) {
  wide_text text;
  HMODULE library = GetModuleHandleW(widened(name, &text));
  if (library == NULL || GetModuleFileNameW(library, text.units, MOST_PATH_UNITS) == 0) return 0;
  narrow(text.units, file);
  return 1;
}

void* exported_symbol(void* library, const char* name) {
  if (library != NULL) return (void*)GetProcAddress(library, name);
  HMODULE modules[MOST_MODULES];
  DWORD bytes = 0;
  K32EnumProcessModules(GetCurrentProcess(), modules, sizeof modules, &bytes);
  void* symbol = NULL;
  for (size_t i = 0; symbol == NULL && i < min(bytes, sizeof modules) / sizeof(HMODULE); i++)
    symbol = (void*)GetProcAddress(modules[i], name);
  return symbol;
}

void* needed_symbol(void* glue, const char* name, const char* version, int is_contested) {
  (void)glue;
  (void)is_contested;
  if (version == NULL) return exported_symbol(NULL, name);
  wide_text text;
  HMODULE library = GetModuleHandleW(widened(version, &text));
  if (library == NULL) library = LoadLibraryW(text.units);
  return library == NULL ? NULL : exported_symbol(library, name);
}

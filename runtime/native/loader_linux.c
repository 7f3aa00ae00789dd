#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <stdio.h>

#include "loader.h"
#include "old_glibc.h"

static void* libc(void) {
  static void* _Atomic handle;
  if (handle == NULL) handle = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
  return handle;
}

/* The libraries would reach libc's malloc, while libc itself calls the one that replaces it. */
int can_put_own_first(void) { return dlsym(RTLD_DEFAULT, "malloc") == dlsym(libc(), "malloc"); }

/* Binding is lazy, so that a function which the library lacks fails its own call and no other. */
void* open_library(const char* file, int scope, char error[MOST_MESSAGE_BYTES]) {
  static const int flags[] = {RTLD_LOCAL, RTLD_GLOBAL, RTLD_DEEPBIND};
  void* library = dlopen(file, RTLD_LAZY | flags[scope]);
  if (library == NULL) snprintf(error, MOST_MESSAGE_BYTES, "%s", dlerror());
  return library;
}

int find_loaded_file(const char* name, char file[MOST_MESSAGE_BYTES]) {
  void* library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
  if (library == NULL) return 0;
  struct link_map* map = NULL;
  dlinfo(library, RTLD_DI_LINKMAP, (void*)&map);
  snprintf(file, MOST_MESSAGE_BYTES, "%s", map->l_name);
  dlclose(library);
  return 1;
}

void* exported_symbol(void* library, const char* name) {
  return dlsym(library == NULL ? RTLD_DEFAULT : library, name);
}

/* The linked libraries come first, or a function named `step` or `error` would resolve to libc's.
   Symbols of libc itself are looked up as usual, so that a replaced malloc is respected. */
void* needed_symbol(void* glue, const char* name, const char* version, int is_contested) {
  void* own = version != NULL ? dlvsym(glue, name, version) : dlsym(glue, name);
  if (own != NULL && own != dlsym(libc(), name)) return own;
  if (is_contested || (version != NULL && own == NULL)) return NULL;
  return dlsym(RTLD_DEFAULT, name);
}

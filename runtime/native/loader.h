/* The system's loader of libraries: loader_linux.c and loader_windows.c. Text is UTF-8. */
#ifndef INFOBIND_LOADER_H
#define INFOBIND_LOADER_H

#include <stddef.h>

enum { MOST_MESSAGE_BYTES = 8192 };

/* Matches the constants of org.infobind.internal.Native. */
enum { OPEN_LOCAL, OPEN_GLOBAL, OPEN_OWN_FIRST };

/* Returns null with a message in `error`. */
void* open_library(const char* file, int scope, char error[MOST_MESSAGE_BYTES]);

/* Whether OPEN_OWN_FIRST does what it says in this process. */
int can_put_own_first(void);

/* False if no library of this name is loaded. */
int find_loaded_file(const char* name, char file[MOST_MESSAGE_BYTES]);

/* Looks in that library. With none, in the process. */
void* exported_symbol(void* library, const char* name);

/* For one of the needs in a glue's table. `version` may be null. */
void* needed_symbol(void* glue, const char* name, const char* version, int is_contested);

#endif

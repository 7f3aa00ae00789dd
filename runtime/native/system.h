/* What each operating system does in its own way: system_linux.c and system_windows.c. */
#ifndef INFOBIND_SYSTEM_H
#define INFOBIND_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

/* Returns null if there is no room. */
void* allocate_aligned(size_t bytes, size_t alignment);
/* For a block of malloc's or of the function above. */
void free_block(void* block);

/* Returns writable pages that are never freed, or null. */
void* allocate_pages(size_t bytes);
/* They are no longer writable then. Returns 0 on failure. */
int make_executable(void* pages, size_t bytes);

/* The lowest address that this thread's stack can reach above the JVM's guard pages, or 0 if that
   is not known. */
uintptr_t stack_limit(void);

/* `hook` runs at the end of each thread that has called watch_thread_exit. Returns 0 on failure. */
int set_thread_exit_hook(void (*hook)(void*));
void watch_thread_exit(void);

/* Has the process call `jvm_has_stopped` before the destructors of what exists now. If that returns
   true, threads are stuck, and the process ends soon even if a destructor waits for one. */
void run_first_at_exit(void);
int jvm_has_stopped(void);

#endif

#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "native.h"
#include "old_glibc.h"
#include "system.h"

/* How long exit handlers may take while a thread is stuck in the stopped JVM. */
enum { SECONDS_FOR_EXIT = 2 };
/* The JVM's red, yellow and reserved zones, and the C library's own guard. */
enum { GUARD_PAGES = 5 };

static pthread_key_t thread_exit;
static int exit_status;

void* allocate_aligned(size_t bytes, size_t alignment) {
  void* block = NULL;
  return posix_memalign(&block, alignment, bytes) == 0 ? block : NULL;
}

void free_block(void* block) { free(block); }

void* allocate_pages(size_t bytes) {
  void* pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages == MAP_FAILED ? NULL : pages;
}

int make_executable(void* pages, size_t bytes) {
  __builtin___clear_cache(pages, (char*)pages + bytes);
  return mprotect(pages, bytes, PROT_READ | PROT_EXEC) == 0;
}

uintptr_t stack_limit(void) {
  /* A JVM that runs on a program's first thread uses only a part of its stack. */
  if (syscall(SYS_gettid) == getpid()) return 0;
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  void* lowest = NULL;
  size_t bytes = 0;
  pthread_attr_getstack(&attributes, &lowest, &bytes);
  pthread_attr_destroy(&attributes);
  return (uintptr_t)lowest + (uintptr_t)(GUARD_PAGES * sysconf(_SC_PAGESIZE));
}

int set_thread_exit_hook(void (*hook)(void*)) {
  return pthread_key_create(&thread_exit, hook) == 0;
}

void watch_thread_exit(void) { pthread_setspecific(thread_exit, &thread_exit); }

static void* end_process(void* unused) {
  (void)unused;
  sleep(SECONDS_FOR_EXIT);
  fflush(stdout);
  _exit(exit_status);
}

static void after_jvm(int status, void* unused) {
  (void)unused;
  if (!jvm_has_stopped()) return;
  exit_status = status;
  pthread_t watchdog;
  pthread_create(&watchdog, NULL, end_process, NULL);
}

/* Exit handlers run in reverse order. */
void run_first_at_exit(void) { on_exit(after_jvm, NULL); }

NATIVE(jlong, totalPhysicalBytes) { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }

NATIVE(jlong, availablePhysicalBytes) { return sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE); }

NATIVE(jboolean, trimMemory) { return malloc_trim(0) != 0; }

/* As struct mallinfo2, which came with glibc 2.33. Before that, the counts wrap at 4 GB. */
typedef struct heap_counts {
  size_t unused_before[4], mapped, unused_between[2], in_arenas, unused_after[2];
} heap_counts;

NATIVE(jlong, mallocBytes) {
  heap_counts (*count_heap)(void) = (heap_counts (*)(void))dlsym(RTLD_DEFAULT, "mallinfo2");
  if (count_heap != NULL) {
    const heap_counts heap = count_heap();
    return (jlong)(heap.in_arenas + heap.mapped);
  }
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const struct mallinfo heap = mallinfo();
  return (jlong)(unsigned)heap.uordblks + (unsigned)heap.hblkhd;
}

NATIVE(jlong, threadNanos) {
  struct timespec time = {0};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

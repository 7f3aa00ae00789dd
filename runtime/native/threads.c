/* Native threads in the JVM: attaching them, and keeping them from holding up its exit. */
#include <stdatomic.h>
#include <unistd.h>

#include "native.h"
#include "system.h"

static JavaVM* vm;
/* The calls that attached threads have made into the JVM, and that have not returned. */
static atomic_int inside;
static atomic_int is_exiting, has_stopped;

/* A thread that enters a stopped JVM never comes back, and a library may be waiting to join it. */
static int try_to_enter(void) {
  inside++;
  if (!has_stopped) return 1;
  inside--;
  return 0;
}

static void detach(void* unused) {
  (void)unused;
  if (!try_to_enter()) return;
  (*vm)->DetachCurrentThread(vm);
  own_thread()->env = NULL;
  inside--;
}

int jvm_has_stopped(void) { return !atomic_exchange(&has_stopped, 1) && inside > 0; }

INFOBIND_EXPORT jint JNICALL JNI_OnLoad(JavaVM* loading_vm, void* reserved) {
  (void)reserved;
  vm = loading_vm;
  return set_thread_exit_hook(detach) ? JNI_VERSION_1_8 : JNI_ERR;
}

NATIVE(void, prepareExit) {
  is_exiting = 1;
  run_first_at_exit();
}

int is_jvm_exiting(void) { return is_exiting; }

void report_failed_callback(void) {
  static _Thread_local int has_reported;
  if (has_reported) return;
  has_reported = 1;
  /* On a stack this small, fprintf's own buffer may not fit. */
  static const char message[] =
      "infobind: a callback could not run, and gave 0: its native thread's stack is too small for "
      "Java; give that thread 512 KB or more\n";
  const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
  (void)written;
}

static int attach(java_thread* thread) {
  /* Runtime.halt runs no shutdown hook. */
  static atomic_flag has_hook = ATOMIC_FLAG_INIT;
  if (!atomic_flag_test_and_set(&has_hook)) run_first_at_exit();
  if (!try_to_enter()) return 0;
  if ((*vm)->AttachCurrentThreadAsDaemon(vm, (void**)&thread->env, NULL) != JNI_OK) {
    inside--;
    if (!is_exiting) report_failed_callback();
    return 0;
  }
  watch_thread_exit();
  thread->is_native = 1;
  return 1;
}

java_thread* own_thread(void) {
  static _Thread_local java_thread thread;
  return &thread;
}

java_thread* this_thread(void) {
  java_thread* thread = own_thread();
  (*vm)->GetEnv(vm, (void**)&thread->env, JNI_VERSION_1_8);
  return thread;
}

int reenter_java(const java_thread* thread) {
  return thread->is_native ? try_to_enter() : !has_stopped;
}

int enter_java(java_thread* thread) {
  (*vm)->GetEnv(vm, (void**)&thread->env, JNI_VERSION_1_8);
  return thread->env == NULL ? attach(thread) : reenter_java(thread);
}

void leave_java(const java_thread* thread) {
  if (thread->is_native) inside--;
}

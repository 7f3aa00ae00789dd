/* The floor for JNI: no checks and no clean-up. */
#include <jni.h>
#include <stdlib.h>

#include "calls.h"

#define HAND(result, name, ...)                                                              \
  JNIEXPORT result JNICALL Java_Hand_##name(JNIEnv* env __attribute__((unused)), jclass type \
                                            __attribute__((unused)) __VA_OPT__(, ) __VA_ARGS__)

static JavaVM* vm;
static jclass hand;
static jmethodID step_method;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM* loading_vm, void* reserved) {
  (void)reserved;
  JNIEnv* env = NULL;
  vm = loading_vm;
  (*vm)->GetEnv(vm, (void**)&env, JNI_VERSION_1_8);
  hand = (*env)->NewGlobalRef(env, (*env)->FindClass(env, "Hand"));
  step_method = (*env)->GetStaticMethodID(env, hand, "step", "(I)I");
  return JNI_VERSION_1_8;
}

static int step(int value) {
  JNIEnv* env = NULL;
  (*vm)->GetEnv(vm, (void**)&env, JNI_VERSION_1_8);
  return (*env)->CallStaticIntMethod(env, hand, step_method, value);
}

HAND(jint, add, jint a, jint b) { return add(a, b); }
HAND(jint, countUp, jlong c) { return count_up((counter*)c); }
HAND(jfloat, firstSum, jlong a, jlong b, jlong c, jint index) {
  return first_sum((float*)a, (float*)b, (float*)c, index);
}
HAND(jint, firstLetter, jstring text) {
  const char* bytes = (*env)->GetStringUTFChars(env, text, NULL);
  const int letter = first_letter(bytes);
  (*env)->ReleaseStringUTFChars(env, text, bytes);
  return letter;
}
HAND(jint, get, jlong address, jint index) { return ((int*)address)[index]; }
HAND(void, put, jlong address, jint index, jint value) { ((int*)address)[index] = value; }
HAND(jlong, allocate, jint bytes) { return (jlong)malloc((size_t)bytes); }
HAND(void, free, jlong address) { free((void*)address); }
HAND(jlong, sharedCounter) { return (jlong)shared_counter(); }
HAND(jint, apply, jint value) { return apply(step, value); }

// The floor for JNI: no checks and no clean-up.
#include <jni.h>

#include <cstdlib>

#include "calls.h"
#include "counter.h"

#define HAND(result, name, ...)                                                      \
  extern "C" JNIEXPORT result JNICALL Java_Hand_##name([[maybe_unused]] JNIEnv* env, \
                                                       jclass __VA_OPT__(, ) __VA_ARGS__)

namespace {

JavaVM* vm;
jclass hand;
jmethodID step_method;

JNIEnv* current_env() {
  void* env = nullptr;
  vm->GetEnv(&env, JNI_VERSION_1_8);
  return static_cast<JNIEnv*>(env);
}

int step(int value) { return current_env()->CallStaticIntMethod(hand, step_method, value); }

class JavaStepper : public Stepper {
 public:
  JavaStepper(JNIEnv* env, jobject peer)
      : peer_(env->NewGlobalRef(peer)), method_(env->GetMethodID(hand, "overridingStep", "(I)I")) {}

  int step(int value) override { return current_env()->CallIntMethod(peer_, method_, value); }

 private:
  jobject peer_;
  jmethodID method_;
};

template <typename T>
T* at(jlong address) {
  return reinterpret_cast<T*>(address);
}

}  // namespace

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM* loading_vm, void*) {
  vm = loading_vm;
  JNIEnv* env = current_env();
  hand = static_cast<jclass>(env->NewGlobalRef(env->FindClass("Hand")));
  step_method = env->GetStaticMethodID(hand, "step", "(I)I");
  return JNI_VERSION_1_8;
}

HAND(jint, add, jint a, jint b) { return add(a, b); }
HAND(jlong, newCounter) { return reinterpret_cast<jlong>(new Counter()); }
HAND(void, deleteCounter, jlong counter) { delete at<Counter>(counter); }
HAND(jint, plus, jlong counter, jint amount) { return at<Counter>(counter)->plus(amount); }
HAND(jfloat, firstSum, jlong a, jlong b, jlong c, jint index) {
  return first_sum(at<float>(a), at<float>(b), at<float>(c), index);
}
HAND(jint, firstLetter, jstring text) {
  const char* bytes = env->GetStringUTFChars(text, nullptr);
  const int letter = first_letter(bytes);
  env->ReleaseStringUTFChars(text, bytes);
  return letter;
}
HAND(jfloat, firstCopied, jfloatArray array) {
  jfloat* values = env->GetFloatArrayElements(array, nullptr);
  const float first = first_copied(values);
  env->ReleaseFloatArrayElements(array, values, JNI_ABORT);
  return first;
}
HAND(jfloat, firstPinned, jfloatArray array) {
  void* values = env->GetPrimitiveArrayCritical(array, nullptr);
  const float first = first_pinned(static_cast<float*>(values));
  env->ReleasePrimitiveArrayCritical(array, values, JNI_ABORT);
  return first;
}
HAND(jint, getX, jlong p) { return at<point>(p)->x; }
HAND(void, setX, jlong p, jint value) { at<point>(p)->x = value; }
HAND(jint, get, jlong address, jint index) { return at<int>(address)[index]; }
HAND(void, put, jlong address, jint index, jint value) { at<int>(address)[index] = value; }
HAND(jlong, allocate, jint bytes) { return reinterpret_cast<jlong>(std::calloc(1, bytes)); }
HAND(jlong, origin) { return reinterpret_cast<jlong>(origin()); }
HAND(jint, apply, jint value) { return apply(step, value); }
HAND(jlong, newStepper, jobject peer) {
  return reinterpret_cast<jlong>(new JavaStepper(env, peer));
}
HAND(jint, applyStepper, jlong stepper, jint value) {
  return apply_stepper(at<Stepper>(stepper), value);
}

/* Objects of an enum beyond its constants, which only JNI can make. */
#include "native.h"

NATIVE(jobject, newEnum, jclass type, jstring name, jobject field, jchar letter, jlong bits) {
  JNIEnv* env = infobind_env;
  jclass base = (*env)->GetSuperclass(env, type);
  jfieldID name_field = (*env)->GetFieldID(env, base, "name", "Ljava/lang/String;");
  if (name_field == NULL) return NULL;
  jfieldID ordinal_field = (*env)->GetFieldID(env, base, "ordinal", "I");
  if (ordinal_field == NULL) return NULL;
  jobject object = (*env)->AllocObject(env, type);
  if (object == NULL) return NULL;
  (*env)->SetObjectField(env, object, name_field, name);
  (*env)->SetIntField(env, object, ordinal_field, -1);
  jfieldID value = (*env)->FromReflectedField(env, field);
  switch (letter) {
    case 'Z':
      (*env)->SetBooleanField(env, object, value, bits != 0);
      break;
    case 'B':
      (*env)->SetByteField(env, object, value, (jbyte)bits);
      break;
    case 'C':
      (*env)->SetCharField(env, object, value, (jchar)bits);
      break;
    case 'S':
      (*env)->SetShortField(env, object, value, (jshort)bits);
      break;
    case 'I':
      (*env)->SetIntField(env, object, value, (jint)bits);
      break;
    default:
      (*env)->SetLongField(env, object, value, bits);
  }
  return object;
}

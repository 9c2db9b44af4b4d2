// The native half of NativeTransport.kt. Compile it into a shared library that links yours.
#include <facet.h>
#include <jni.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
  JavaVM *machine;
  jobject transport;
  jmethodID receive;
  facet_session *session;
} bridge;

static void deliver(void *context, const char *line, size_t length) {
  bridge *self = context;
  JavaVM *machine = self->machine;
  JNIEnv *env;
  // Facet's thread is unknown to the JVM, and must not be attached when it ends.
  int is_foreign = (*machine)->GetEnv(machine, (void **)&env, JNI_VERSION_1_6) != JNI_OK;
  if (is_foreign && (*machine)->AttachCurrentThread(machine, (void *)&env, NULL) != JNI_OK) return;
  jbyteArray bytes = (*env)->NewByteArray(env, (jsize)length);
  if (bytes) {
    (*env)->SetByteArrayRegion(env, bytes, 0, (jsize)length, (const jbyte *)line);
    (*env)->CallVoidMethod(env, self->transport, self->receive, bytes);
    (*env)->DeleteLocalRef(env, bytes);
  }
  if ((*env)->ExceptionCheck(env)) (*env)->ExceptionDescribe(env);
  if (is_foreign) (*machine)->DetachCurrentThread(machine);
}

static void *allocate(JNIEnv *env, size_t size) {
  void *memory = calloc(size, 1);
  if (!memory) (*env)->ThrowNew(env, (*env)->FindClass(env, "java/lang/OutOfMemoryError"), "facet");
  return memory;
}

// The bytes and a NUL, for the caller to free.
static char *copy_text(JNIEnv *env, jbyteArray bytes) {
  jsize length = (*env)->GetArrayLength(env, bytes);
  char *text = allocate(env, (size_t)length + 1);
  if (text) (*env)->GetByteArrayRegion(env, bytes, 0, length, (jbyte *)text);
  return text;
}

static void release(JNIEnv *env, bridge *self) {
  (*env)->DeleteGlobalRef(env, self->transport);
  free(self);
}

JNIEXPORT jlong JNICALL Java_facet_NativeTransport_openSession(JNIEnv *env, jobject transport, jbyteArray config) {
  jmethodID receive = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, transport), "receive", "([B)V");
  bridge *self = receive ? allocate(env, sizeof(bridge)) : NULL;
  if (!self) return 0;
  (*env)->GetJavaVM(env, &self->machine);
  self->transport = (*env)->NewGlobalRef(env, transport);
  self->receive = receive;
  char *text = copy_text(env, config);
  if (text) self->session = facet_open(text, deliver, self);
  free(text);
  if (self->session) return (jlong)(intptr_t)self;
  release(env, self);
  return 0;
}

JNIEXPORT void JNICALL Java_facet_NativeTransport_sendLine(JNIEnv *env, jobject transport, jlong handle,
                                                           jbyteArray line) {
  (void)transport;
  char *text = copy_text(env, line);
  if (text) facet_send(((bridge *)(intptr_t)handle)->session, text, (size_t)(*env)->GetArrayLength(env, line));
  free(text);
}

JNIEXPORT jint JNICALL Java_facet_NativeTransport_closeSession(JNIEnv *env, jobject transport, jlong handle) {
  (void)transport;
  bridge *self = (bridge *)(intptr_t)handle;
  int status = facet_close(self->session);
  release(env, self);
  return status;
}

// The native half of dev.gatun.runtime.internal.access.JniBridge, through which Java 17 to 21 reach any shim. It declares
// what it needs of jni.h by place in JNI's tables, so it builds for every target with no JDK for that.
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define EXPORT __declspec(dllexport)
#else
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#define EXPORT __attribute__((visibility("default")))
#endif

#include <stdint.h>

// JNI fixes the parameters of each function that it calls.
#ifdef __GNUC__
#define UNUSED __attribute__((unused))
#else
#define UNUSED
#endif

typedef int64_t word;
typedef void* Object;
typedef void (*Function)(void);

// A JNIEnv* and a JavaVM* both point to a table.
typedef const Function* const* Table;

enum { FIND_CLASS = 6, EXCEPTION_DESCRIBE = 16, NEW_GLOBAL_REF = 21, GET_STATIC_METHOD_ID = 113 };
enum { CALL_STATIC_OBJECT_METHOD_A = 116, CALL_STATIC_LONG_METHOD_A = 134 };
enum { NEW_STRING_UTF = 167, GET_STRING_UTF_CHARS = 169, RELEASE_STRING_UTF_CHARS = 170, NEW_BYTE_ARRAY = 176 };
enum { GET_BYTE_ARRAY_ELEMENTS = 184, RELEASE_BYTE_ARRAY_ELEMENTS = 192, REGISTER_NATIVES = 215 };
enum { GET_ARRAY_CRITICAL = 222, RELEASE_ARRAY_CRITICAL = 223, EXCEPTION_CHECK = 228 };
enum { DETACH_CURRENT_THREAD = 5, GET_ENV = 6, ATTACH_AS_DAEMON = 7 };
enum { JNI_1_8 = 0x10008, JNI_FAILED = -1, DISCARD_CHANGES = 2 };

#define JNI(table, place, Result, ...) ((Result(*)(Table, __VA_ARGS__))(*(table))[place])
#define JNI0(table, place, Result) ((Result(*)(Table))(*(table))[place])(table)

static Table vm;

static void detach(UNUSED void* value) { JNI0(vm, DETACH_CURRENT_THREAD, int); }

#ifdef _WIN32

static DWORD attached;

static int prepare_system(void) {
    const DWORD for_good = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    HMODULE self;
    attached = FlsAlloc(detach);
    return attached != FLS_OUT_OF_INDEXES && GetModuleHandleExW(for_good, (LPCWSTR) &vm, &self);
}

static void detach_at_thread_end(void) { FlsSetValue(attached, &vm); }
static void* open_library(const void* name) { return LoadLibraryW(name); }
static void close_library(void* library) { FreeLibrary(library); }

static void* find_symbol(void* library, const char* name) {
    return (void*) GetProcAddress(library ? library : LoadLibraryW(L"ucrtbase"), name);
}

#else

#ifdef __APPLE__

// The JVM knows its thread by a thread-local variable, which dyld frees before the destructor of any newer pthread key runs.
// This is what runs the destructors of C++'s thread_local objects, and it comes first.
void _tlv_atexit(void (*destructor)(void*), void* object);

static int prepare_detaching(void) { return 1; }
static void detach_at_thread_end(void) { _tlv_atexit(detach, &vm); }

#else

static pthread_key_t attached;

static int prepare_detaching(void) { return pthread_key_create(&attached, detach) == 0; }
static void detach_at_thread_end(void) { pthread_setspecific(attached, &vm); }

#endif

// The JVM unloads a library with its class loader, but shims and native threads go on pointing into this one.
static int prepare_system(void) {
    Dl_info self;
    return prepare_detaching() && dladdr(&vm, &self) && dlopen(self.dli_fname, RTLD_LAZY);
}

static void* open_library(const void* name) { return dlopen(name, RTLD_LAZY); }
static void close_library(void* library) { dlclose(library); }
static void* find_symbol(void* library, const char* name) { return dlsym(library ? library : RTLD_DEFAULT, name); }

#endif

static Object entry_class;
static void* enter;
static int jvm_checks_jni;

// Returns zero if Java cannot be entered, as a shim's own guard does.
static word call_java(word call) {
    Table env;
    if (JNI(vm, GET_ENV, int, Table*, int)(vm, &env, JNI_1_8) != 0) {
        if (JNI(vm, ATTACH_AS_DAEMON, int, Table*, void*)(vm, &env, 0) != 0) return 0;
        detach_at_thread_end();
    }
    const word flipped = JNI(env, CALL_STATIC_LONG_METHOD_A, word, Object, void*, const word*)(env, entry_class, enter, &call);
    // An exception makes that zero. Asking for one after every call would add a tenth to its cost.
    if ((flipped && !jvm_checks_jni) || !JNI0(env, EXCEPTION_CHECK, unsigned char)) return flipped ^ INT64_MIN;
    // The runtime throws nothing here, so this is the JVM's own failure. Describing it also clears it.
    JNI0(env, EXCEPTION_DESCRIBE, void);
    return 0;
}

// With -Xcheck:jni the JVM warns of each call that is not followed by a check. Only then does it lend copies of arrays.
static int lends_copies(Table env) {
    const Object array = JNI(env, NEW_BYTE_ARRAY, Object, int)(env, 1);
    if (!array) return 1;
    void* lent[2];
    for (int i = 0; i < 2; i++) lent[i] = JNI(env, GET_ARRAY_CRITICAL, void*, Object, void*)(env, array, 0);
    for (int i = 2; i-- > 0;) JNI(env, RELEASE_ARRAY_CRITICAL, void, Object, void*, int)(env, array, lent[i], DISCARD_CHANGES);
    return lent[0] != lent[1];
}

static word upcall_stub_for(Table env, UNUSED Object self, Object type) {
    entry_class = JNI(env, NEW_GLOBAL_REF, Object, Object)(env, type);
    enter = JNI(env, GET_STATIC_METHOD_ID, void*, Object, const char*, const char*)(env, type, "enter", "(J)J");
    jvm_checks_jni = lends_copies(env);
    return (word) &call_java;
}

static word call_narrow(UNUSED Table env, UNUSED Object self, word c, word d, word a, word b, word function) {
    return ((word(*)(word, word, word, word)) function)(a, b, c, d);
}

static word call_wide(
    UNUSED Table env, UNUSED Object self, word a, word b, word c, word d, word e, word f, word g, word h, word i,
    word function) {
    return ((word(*)(word, word, word, word, word, word, word, word, word)) function)(a, b, c, d, e, f, g, h, i);
}

static char* bytes_of(Table env, Object array) {
    return JNI(env, GET_BYTE_ARRAY_ELEMENTS, char*, Object, void*)(env, array, 0);
}

static void release_bytes(Table env, Object array, char* bytes) {
    JNI(env, RELEASE_BYTE_ARRAY_ELEMENTS, void, Object, char*, int)(env, array, bytes, DISCARD_CHANGES);
}

static word open_for_java(Table env, UNUSED Object self, Object name) {
    char* bytes = bytes_of(env, name);
    if (!bytes) return 0;
    void* library = open_library(bytes);
    release_bytes(env, name, bytes);
    return (word) library;
}

static word find_for_java(Table env, UNUSED Object self, word library, Object name) {
    char* bytes = bytes_of(env, name);
    if (!bytes) return 0;
    void* symbol = find_symbol((void*) library, bytes);
    release_bytes(env, name, bytes);
    return (word) symbol;
}

static void close_for_java(UNUSED Table env, UNUSED Object self, word library) { close_library((void*) library); }

static void lend_narrow(Table env, UNUSED Object self, Object borrower);

static const struct Native {
    const char *name, *signature;
    Function function;
} natives[] = {
    {"callNarrow", "(JJJJJ)J", (Function) call_narrow},
    {"callWide", "(JJJJJJJJJJ)J", (Function) call_wide},
    {"lendNarrow", "(Ljava/lang/Class;)V", (Function) lend_narrow},
    {"door", "(Ljava/lang/Class;)J", (Function) upcall_stub_for},
    {"open", "([B)J", (Function) open_for_java},
    {"find", "(J[B)J", (Function) find_for_java},
    {"close", "(J)V", (Function) close_for_java},
};

static int bind_first(Table env, Object type, int count) {
    return JNI(env, REGISTER_NATIVES, int, Object, const struct Native*, int)(env, type, natives, count) == 0;
}

static void lend_narrow(Table env, UNUSED Object self, Object borrower) { bind_first(env, borrower, 1); }

static Object find_class(Table env, const char* name) { return JNI(env, FIND_CLASS, Object, const char*)(env, name); }

// Returns the class that the property gatun.jni.class names.
static Object find_bridge(Table env) {
    const Object system = find_class(env, "java/lang/System");
    void* get_property = JNI(env, GET_STATIC_METHOD_ID, void*, Object, const char*, const char*)(
        env, system, "getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
    const Object key = JNI(env, NEW_STRING_UTF, Object, const char*)(env, "gatun.jni.class");
    if (!key) return 0;
    const Object value =
        JNI(env, CALL_STATIC_OBJECT_METHOD_A, Object, Object, void*, const Object*)(env, system, get_property, &key);
    if (JNI0(env, EXCEPTION_CHECK, unsigned char) || !value) return 0;
    const char* name = JNI(env, GET_STRING_UTF_CHARS, const char*, Object, void*)(env, value, 0);
    if (!name) return 0;
    const Object bridge = find_class(env, name);
    JNI(env, RELEASE_STRING_UTF_CHARS, void, Object, const char*)(env, value, name);
    return bridge;
}

EXPORT int JNI_OnLoad(Table java_vm, UNUSED void* reserved) {
    Table env;
    vm = java_vm;
    if (JNI(vm, GET_ENV, int, Table*, int)(vm, &env, JNI_1_8) != 0 || !prepare_system()) return JNI_FAILED;
    const Object bridge = find_bridge(env);
    return bridge && bind_first(env, bridge, sizeof natives / sizeof *natives) ? JNI_1_8 : JNI_FAILED;
}

#pragma once
#include <cstdarg>
#include <cstring>

#define BASE_API
#define CLAMP(value, limit) ((value) < (limit) ? (value) : (limit))

namespace base {

inline int& alive() { static int count = 0; return count; }

struct BASE_API Node {
    explicit Node(int id) : id(id) { ++alive(); }
    Node(const Node& other) : id(other.id) { ++alive(); }
    ~Node() { --alive(); }
    int id;
    int references = 0;
};

template <class T> class Ref {
public:
    Ref() = default;
    explicit Ref(T* target) : target_(target) { if (target_) ++target_->references; }
    Ref(const Ref& other) : Ref(other.target_) {}
    Ref& operator=(const Ref&) = delete;
    ~Ref() { if (target_ && --target_->references == 0) delete target_; }
    T* get() const { return target_; }
    T* operator->() const { return target_; }
    T& operator*() const { return *target_; }
    explicit operator bool() const { return target_ != nullptr; }
private:
    T* target_ = nullptr;
};

inline Ref<Node> share(int id) { return Ref<Node>(new Node(id)); }
inline int id_of(const Ref<Node>& node) { return node->id; }
inline Node* create(int id) { return new Node(id); }

template <class T> struct Box { T value{}; };
template <class T> T seven() { return T(7); }

struct Settings { int level = 3; };
struct Level {
    Level(const Settings& settings) : value(settings.level) {}
    int value;
};
inline int depth(const Level& level) { return level.value; }
struct Registry { int size() const { return 0; } };
struct Guard { ~Guard() {} };
struct Speaker {
    virtual ~Speaker() = default;
    virtual int volume() const { return 1; }
};
inline int listen(const Speaker& speaker) { return speaker.volume(); }

struct Meter {
    virtual ~Meter() = default;
    virtual int read(const Level& level, int offset = 1) const { return level.value + offset; }
};
inline int reading(const Meter& meter) { return meter.read(Settings{}); }

inline int secret() { return 1; }
inline int old_name() { return 2; }
inline int scaled(int value, int factor = 2) { return value * factor; }
inline int add(int a, int b) { return a + b; }
inline int apply(int (*function)(int), int value) { return function(value); }
inline bool launch(float* data) { return data != nullptr; }

inline const char*& label() { static const char* kept = nullptr; return kept; }
inline void set_label(const char* text) { label() = text; }
inline const char* get_label() { return label(); }
inline int length(const char* text) { return static_cast<int>(std::strlen(text)); }

inline int sum(int count, ...) {
    va_list values;
    va_start(values, count);
    int total = 0;
    while (count--) total += va_arg(values, int);
    va_end(values);
    return total;
}

#ifdef WITH_EXTRA
inline int extra() { return LEVEL; }
#endif

}

// Every kind of declaration that a library may be left to define.
#pragma once
#include <memory>
#include <mutex>
#include <string>

namespace demo {
inline namespace v1 {

struct Limits {
    Limits(int lowest);
    int lowest;
};

class Executor {
public:
    virtual ~Executor();
    virtual std::string name() const = 0;
    virtual int cores() const;
};

struct Logger {
    virtual ~Logger() = 0;
    virtual void log(const char* format, ...);
};

class Gpu : public Executor, public virtual Logger {
public:
    using Callback = int (*)(int);
    enum class Mode { slow, fast };

    Gpu() {}
    Gpu(int device, Limits& limits);
    ~Gpu() override;
    std::string name() const override;
    void log(const char* format, ...) override;
    Callback callback(Mode mode = Mode::fast) &;
    static int devices() noexcept(sizeof(int) > 1);
    explicit operator bool() const;
    Gpu& operator+=(const int (&row)[3]);
    Gpu(const Gpu&) = delete;
    friend bool operator==(const Gpu&, Mode);

    static unsigned enter(int device) {
        const std::lock_guard<std::mutex> lock(mutexes[device]);
        return ++users[device];
    }
    static const int* limit() { return &max_devices; }
    static int lowest() { return limits.lowest; }
    static std::string vendor;
    static thread_local int current;

private:
    static const int max_devices = 8;
    static std::mutex mutexes[max_devices];
    static unsigned users[max_devices];
    static Limits limits;
};

class Stream {
    struct State;
    std::unique_ptr<State> state;

public:
    Stream();
    virtual ~Stream();
};

template <class T, int N>
struct Kernel {
    virtual ~Kernel() = default;
    virtual T run(const T* values);
    static T scale;
};
extern template struct Kernel<float, 3>;

template <class T>
T reduce(T value);
template <>
double reduce<double>(double value);

extern const char* const names[];
extern int verbosity;

}  // namespace v1
}  // namespace demo

#pragma once
#include <functional>
#include <memory>

struct Message {
    Message() {}
    ~Message() {}
    int size = 0;
};

// Each calls back many times from inside one of its methods.
class Connection {
public:
    Connection();
    Connection(const Connection&) = delete;
    ~Connection();
    void drain(const std::function<void(int)>& on_message);
private:
    int drained = 0;
};

class Session {
public:
    Session();
    ~Session();
    void drain(const std::function<void(int)>& on_message);
private:
    struct Impl;
    std::unique_ptr<Impl> impl;
};

// Calls back with 0 for a while, then drains the newest connection or session with 1, then calls back with 2 for a while.
void run_loop(const std::function<void(int)>& on_event);

int alive();
int uses_after_destruction();

#include "demo.hpp"

static Connection* connection;
static Session* session;
static int living, late;

Connection::Connection() { connection = this, ++living; }
Connection::~Connection() { connection = nullptr, --living; }

void Connection::drain(const std::function<void(int)>& on_message) {
    for (int i = 0; i < 20; i++) {
        on_message(1);
        living ? ++drained : ++late;
    }
}

struct Session::Impl {
    int drained = 0;
    void drain(const std::function<void(int)>& on_message) {
        for (int i = 0; i < 20; i++) {
            on_message(1);
            living ? ++drained : ++late;
        }
    }
};

Session::Session() : impl(new Impl) { session = this, ++living; }
Session::~Session() { session = nullptr, --living; }
void Session::drain(const std::function<void(int)>& on_message) { impl->drain(on_message); }

void run_loop(const std::function<void(int)>& on_event) {
    for (int i = 0; i < 5; i++) on_event(0);
    connection ? connection->drain(on_event) : session->drain(on_event);
    for (int i = 0; i < 20; i++) on_event(2);
}

int alive() { return living; }
int uses_after_destruction() { return late; }

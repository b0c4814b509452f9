#include "demo.hpp"

#include <atomic>
#include <cstring>
#include <vector>

static std::atomic<int> count;
int alive() { return count; }

Part::Part(int id) : own(id) { ++count; }
Part::~Part() { --count; }
int Part::id() const { return own; }

struct Machine::Impl {
    std::vector<const Part*> weighed;
};
Machine::Machine() : impl(new Impl) {}
Machine::~Machine() = default;
void Machine::setPart(Part*) {}
void Machine::setLabel(int, const char*) {}
void Machine::addPart(Part*) {}
void Machine::removePart(Part*) {}
void Machine::addWeightOf(NOESCAPE const Part*) {}
int Machine::weigh(const Part* part) { return impl->weighed.push_back(part), part->id(); }
int Machine::weighed() const { return impl->weighed.size(); }

State::State() : depth_(0) { ++count; }
State::State(State* previous, int) : depth_(previous->depth_ + 1) { ++count; }
State::~State() { --count; }
int State::depth() const { return depth_; }

static const char* remembered;
static Part* memorised;
void remember(const char* text) { remembered = text; }
void memorise(Part* part) { memorised = part; }
int recall_text() { return std::strlen(remembered); }
int recall_part() { return memorised->id(); }

static const char* freed_by = "nothing";
template <class T> static T* made() { return ++count, reinterpret_cast<T*>(new char); }
static void freed(void* handle, const char* by) { --count, delete static_cast<char*>(handle), freed_by = by; }

ticket* ticket_new() { return made<ticket>(); }
void ticket_punch(ticket* t) { freed(t, "punch"); }
lease* lease_new() { return made<lease>(); }
void lease_release(lease*) { freed_by = "release"; }
token* token_new() { return made<token>(); }
void token_free(token* t) { freed(t, "token"); }
stream* stream_alloc_context() { return made<stream>(); }
void stream_free_context(stream* s) { freed(s, "free_context"); }
int stream_open_input(stream** out) { return *out = made<stream>(), 0; }
void stream_close_input(stream** s) { freed(*s, "close_input"), *s = nullptr; }
const char* last_freed_by() { return freed_by; }

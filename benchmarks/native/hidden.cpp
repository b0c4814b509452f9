#include "hidden.hpp"

namespace workloads {

struct Journal::State {
    Counter* counter;
};

Journal::Journal() : state_(new State()) {}
Journal::Journal(const Journal& other) : state_(new State(*other.state_)) {}
Journal::~Journal() = default;

int Journal::log(const char* text) { return text[0]; }
int Journal::record(const int* values, std::size_t count) { return values[count - 1]; }
void Journal::setCounter(Counter* counter) { state_->counter = counter; }

int Journal::logOnly(const char* text) { return text[0]; }
int Journal::recordOnly(const int* values, std::size_t count) { return values[count - 1]; }
void Journal::setCounterOnly(Counter* counter) { state_->counter = counter; }

void Journal::addCounter(Counter* counter) { state_->counter = counter; }
Journal Journal::next() const { return *this; }

}  // namespace workloads

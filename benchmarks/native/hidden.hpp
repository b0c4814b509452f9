// A class that shows neither its bodies nor its fields, so that a binding must guess what it keeps.
#pragma once

#include <cstddef>
#include <memory>

#include "workloads.hpp"

namespace workloads {

class Journal {
public:
    Journal();
    Journal(const Journal& other);
    ~Journal();

    int log(const char* text);
    int record(const int* values, std::size_t count);
    void setCounter(Counter* counter);

    // The same three, for a binding that is told that they keep nothing.
    int logOnly(const char* text);
    int recordOnly(const int* values, std::size_t count);
    void setCounterOnly(Counter* counter);

    void addCounter(Counter* counter);
    Journal next() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace workloads

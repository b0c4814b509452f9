#include "demo.hpp"

#include <stdexcept>

// Of Visual C++'s OpenMP.
extern "C" int omp_get_num_procs();

std::string greet(const std::string& name) {
    if (name.empty()) throw std::invalid_argument("nobody");
    return "Hello, " + name;
}

bool has_processors() { return omp_get_num_procs() > 0; }

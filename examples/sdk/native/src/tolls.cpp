#include "tolls.hpp"

#include <stdexcept>

int cents_a_ton();

int tolls::Ledger::charge(const std::string& ship, int tons) {
    if (tons < 0) throw std::invalid_argument(ship + " weighs less than nothing");
    int toll = tons * cents_a_ton();
    history_[count_++ % TOLLS_HISTORY] = toll;
    total_ += toll;
    last_ = ship;
    return toll;
}

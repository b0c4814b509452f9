#pragma once
#include <string>

namespace tolls {

/// Adds up what ships have paid.
class Ledger {
public:
    /// Charges a ship, and returns its toll in cents.
    /// @param tons its weight, which must not be negative
    int charge(const std::string& ship, int tons);

    int total() const { return total_; }
    std::string last_ship() const { return last_; }

private:
    int history_[TOLLS_HISTORY] = {};
    int count_ = 0;
    int total_ = 0;
    std::string last_;
};

}  // namespace tolls

#pragma once
#include <string>
#include <utility>

/// Greets people in one language.
class Greeter {
public:
    explicit Greeter(std::string greeting) : greeting_(std::move(greeting)) {}

    /// Returns the greeting for one person.
    std::string greet(const std::string& name) const { return greeting_ + ", " + name + "!"; }

private:
    std::string greeting_;
};

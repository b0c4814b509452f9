#include "demo.hpp"

struct lib::Engine::Impl {
    int power = 90;
};

lib::Engine::Engine() : impl_(std::make_unique<Impl>()) {}
lib::Engine::Engine(Engine&&) noexcept = default;
lib::Engine& lib::Engine::operator=(Engine&&) noexcept = default;
lib::Engine::~Engine() = default;
int lib::Engine::power() const { return impl_ ? impl_->power : 0; }

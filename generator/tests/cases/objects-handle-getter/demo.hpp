#pragma once
#include <memory>

class Value {
    struct State;
    std::shared_ptr<State> state;

public:
    Value() = default;
    explicit Value(int number);
    int number() const;
    const Value& partner() const;
    const Value& set_partner(int number) const;
};

struct Value::State {
    int number;
    Value partner;
};
inline Value::Value(int number) : state(new State{number, {}}) {}
inline int Value::number() const { return state->number; }
inline const Value& Value::partner() const { return state->partner; }
inline const Value& Value::set_partner(int number) const { return state->partner = Value(number), *this; }

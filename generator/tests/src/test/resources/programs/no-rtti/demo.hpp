#pragma once

struct Part {
    explicit Part(int weight);
    Part(const Part&) = delete;
    virtual ~Part();
    virtual int weight() const;
    void attach(Part* part);
    Part* attached();

private:
    int weight_;
    Part* attached_ = nullptr;
};

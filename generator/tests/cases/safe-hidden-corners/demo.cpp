#include "demo.hpp"

#include <atomic>
#include <map>

static std::atomic<int> count;
int alive() { return count; }

Grid::Grid() { ++count; }
Grid::Grid(const Grid&) { ++count; }
Grid::~Grid() { --count; }
void add(Input, Input, Grid&) {}
void scatter_add_out(const Grid&, Grid&) {}
void grid_add_scaled(const Grid*, const Grid*, Grid*) {}
void writeWithMetadata(Input) {}

struct Document::Source {
    const char* text;
};
Document::Document() : m(std::make_shared<Members>()) {}
void Document::parse(const char* text) { m->source = std::make_shared<Source>(Source{text}); }
std::string Document::text() const { return m->source->text; }

Model::Model() { ++count; }
Model::Model(const Model&, int) { ++count; }
Model::~Model() { --count; }
std::unique_ptr<Model> Model::clone() const { return std::make_unique<Model>(); }
void Model::detect(std::vector<int>& found) { found.push_back(1); }

Listener::~Listener() { --count; }
struct Hub::Impl {
    std::vector<Listener*> greeted, added;
    std::map<int, const char*> labels;
};
Hub::Hub() : impl(new Impl) {}
Hub::~Hub() = default;
void Hub::greet(Listener* listener) { ++count, impl->greeted.push_back(listener); }
void Hub::setLabel(int row, const char* label) { impl->labels[row] = label; }
void Hub::addListener(Listener* listener) { ++count, impl->added.push_back(listener); }
void Hub::clearListeners() { impl->added.clear(); }
int Hub::ring() const {
    int sum = 0;
    for (Listener* listener : impl->greeted) sum += listener->hear();
    return sum;
}
std::string Hub::labels() const {
    std::string all;
    for (auto& label : impl->labels) all += label.second;
    return all;
}

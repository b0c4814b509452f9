#include "demo.hpp"

void Formula::define(const std::string& name, double* variable) { variables_[name] = variable; }
void Formula::add_counter(int* counter) { counters_.emplace(0, counter); }

double Formula::sum() const {
    double total = 0;
    for (const auto& each : variables_) total += *each.second;
    return total;
}

void Formula::count() {
    for (const auto& each : counters_) ++*each.second;
}

struct doc_parser {};
struct doc_tree {};
static int trees = 0;

doc_parser* doc_parser_new(void) { return new doc_parser; }
doc_tree* doc_parser_finish(doc_parser*) { return ++trees, new doc_tree; }
void doc_parser_free(doc_parser* parser) { delete parser; }
void doc_tree_free(doc_tree* tree) { --trees, delete tree; }
int doc_trees(void) { return trees; }

#pragma once
#include <map>
#include <string>

class Formula {
public:
    void define(const std::string& name, double* variable);
    void add_counter(int* counter);
    double sum() const;
    void count();

private:
    std::map<std::string, double*> variables_;
    std::multimap<int, int*> counters_;
};

extern "C" {
typedef struct doc_parser doc_parser;
typedef struct doc_tree doc_tree;
doc_parser* doc_parser_new(void);
doc_tree* doc_parser_finish(doc_parser* parser);
void doc_parser_free(doc_parser* parser);
void doc_tree_free(doc_tree* tree);
int doc_trees(void);
}

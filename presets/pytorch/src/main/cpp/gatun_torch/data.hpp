// Data loaders for datasets that Java implements. PyTorch's are templates that hold a dataset by value, which a Java
// object cannot be.
#pragma once

#include <gatun/catching.hpp>
#include <torch/data.h>

namespace gatun_torch {

using torch::data::Example;
using torch::data::samplers::Sampler;

namespace detail {

template <class Batch> struct Batches : torch::data::datasets::BatchDataset<Batches<Batch>, Batch, std::vector<size_t>> {
    std::function<Batch(const std::vector<size_t>&)> fetch;
    std::optional<size_t> count;

    Batch get_batch(std::vector<size_t> indices) override {
        gatun::Catching by_the_loader;
        return fetch(indices);
    }
    std::optional<size_t> size() const override { return count; }
};

struct SharedSampler : Sampler<> {
    std::shared_ptr<Sampler<>> real;

    explicit SharedSampler(std::shared_ptr<Sampler<>> real) : real(std::move(real)) {}
    void reset(std::optional<size_t> size = std::nullopt) override { real->reset(size); }
    std::optional<std::vector<size_t>> next(size_t batch_size) override { return real->next(batch_size); }
    void save(torch::serialize::OutputArchive& archive) const override { real->save(archive); }
    void load(torch::serialize::InputArchive& archive) override { real->load(archive); }
};

template <class Batch> using Loader = torch::data::StatelessDataLoader<Batches<Batch>, SharedSampler>;

// Throws what a worker threw, so that a Java exception arrives as itself.
template <class Step> auto unwrapped(Step step) {
    try {
        return step();
    } catch (const torch::data::WorkerException& e) {
        std::rethrow_exception(e.original_exception);
    }
}

struct Access;

}  // namespace detail

/// A place in one epoch. Its worker threads end with it.
template <class Batch> class Epoch {
    friend detail::Access;
    std::shared_ptr<detail::Loader<Batch>> loader;
    std::optional<torch::data::Iterator<Batch>> at;

public:
    Batch operator*() { return **at; }
    void operator++() { detail::unwrapped([&] { ++*at; }); }
    bool operator!=(const Epoch&) const { return at && detail::unwrapped([&] { return *at != loader->end(); }); }
};

/// Each loop over it is one epoch, so a loop may be left early.
template <class Batch> class DataLoader {
    friend detail::Access;
    std::function<Epoch<Batch>()> start;
    DataLoader() = default;

public:
    Epoch<Batch> begin() const { return start(); }
    Epoch<Batch> end() const { return {}; }
};

class JavaDataset;

/// A dataset whose batches are one example each, as map(new ExampleStack()) makes it.
class CollatedDataset {
    friend JavaDataset;
    friend detail::Access;
    std::shared_ptr<JavaDataset> examples;
    std::shared_ptr<torch::data::transforms::Collation<Example<>>> collation;
    CollatedDataset() = default;
};

/// A dataset for Java to implement. With workers, get is called from several threads at once.
class JavaDataset : public std::enable_shared_from_this<JavaDataset> {
public:
    virtual ~JavaDataset() = default;
    virtual Example<> get(size_t index) = 0;
    virtual std::optional<size_t> size() const = 0;

    virtual std::vector<Example<>> get_batch(const std::vector<size_t>& indices) {
        std::vector<Example<>> batch;
        for (size_t index : indices) batch.push_back(get(index));
        return batch;
    }

    /// Returns a dataset that transforms each example as it is read.
    std::shared_ptr<JavaDataset> map(std::function<Example<>(Example<>)> transform);

    CollatedDataset map(std::shared_ptr<torch::data::transforms::Collation<Example<>>> collation) {
        TORCH_CHECK(collation, "the collation is null");
        CollatedDataset collated;
        collated.examples = shared_from_this();
        collated.collation = std::move(collation);
        return collated;
    }
};

namespace detail {

struct Mapped : JavaDataset {
    std::shared_ptr<JavaDataset> source;
    std::function<Example<>(Example<>)> transform;

    Example<> get(size_t index) override { return transform(source->get(index)); }
    std::optional<size_t> size() const override { return source->size(); }
};

struct Access {
    template <class Batch, class Collate>
    static DataLoader<Batch> load(std::shared_ptr<JavaDataset> examples, Collate collate, std::shared_ptr<Sampler<>> sampler,
                                  torch::data::DataLoaderOptions options) {
        TORCH_CHECK(examples, "the dataset is null");
        Batches<Batch> batches;
        batches.fetch = [=](const std::vector<size_t>& indices) { return collate(examples->get_batch(indices)); };
        batches.count = examples->size();
        TORCH_CHECK(sampler || batches.count, "a dataset with no size needs a sampler");
        if (!sampler) sampler = std::make_shared<torch::data::samplers::RandomSampler>(*batches.count);
        DataLoader<Batch> result;
        result.start = [=] {
            Epoch<Batch> epoch;
            epoch.loader = std::make_shared<Loader<Batch>>(batches, SharedSampler(sampler), options);
            epoch.at = epoch.loader->begin();
            return epoch;
        };
        return result;
    }

    static DataLoader<Example<>> load(const CollatedDataset& data, std::shared_ptr<Sampler<>> sampler, torch::data::DataLoaderOptions options) {
        auto collate = [collation = data.collation](std::vector<Example<>> batch) { return collation->apply_batch(std::move(batch)); };
        return load<Example<>>(data.examples, collate, sampler, options);
    }
};

}  // namespace detail

inline std::shared_ptr<JavaDataset> JavaDataset::map(std::function<Example<>(Example<>)> transform) {
    auto mapped = std::make_shared<detail::Mapped>();
    mapped->source = shared_from_this();
    mapped->transform = std::move(transform);
    return mapped;
}

/// With a null sampler, the order is random.
inline DataLoader<Example<>> make_data_loader(const CollatedDataset& dataset, std::shared_ptr<Sampler<>> sampler, torch::data::DataLoaderOptions options) {
    return detail::Access::load(dataset, sampler, options);
}

inline DataLoader<Example<>> make_data_loader(const CollatedDataset& dataset, torch::data::DataLoaderOptions options = {}) {
    return make_data_loader(dataset, nullptr, options);
}

/// Each batch is a vector of examples.
inline DataLoader<std::vector<Example<>>> make_data_loader(std::shared_ptr<JavaDataset> dataset, std::shared_ptr<Sampler<>> sampler, torch::data::DataLoaderOptions options) {
    return detail::Access::load<std::vector<Example<>>>(dataset, [](std::vector<Example<>> batch) { return batch; }, sampler, options);
}

inline DataLoader<std::vector<Example<>>> make_data_loader(std::shared_ptr<JavaDataset> dataset, torch::data::DataLoaderOptions options = {}) {
    return make_data_loader(dataset, nullptr, options);
}

}  // namespace gatun_torch

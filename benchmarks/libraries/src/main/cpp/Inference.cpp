#include <onnxruntime_cxx_api.h>

#include "job.hpp"

int main(int, char** arguments) {
    const int count = 3 * 8 * 8;
    float pixels[count];
    for (int i = 0; i < count; i++) pixels[i] = (i % 17) / 16.0f;
    const int64_t shape[] = {1, 3, 8, 8};
    const char *in = "image", *out = "scores";

    Ort::Env env;
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    Ort::Session session(env, arguments[2], options);
    const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
    const Ort::RunOptions run;
    int steps = 0;
    run_job(arguments, [&] {
        pixels[0] = (steps++ % 50) / 8.0f;
        auto input = Ort::Value::CreateTensor<float>(memory, pixels, count, shape, 4);
        auto outputs = session.Run(run, &in, &input, 1, &out, 1);
        return static_cast<long long>(outputs[0].GetTensorMutableData<float>()[0] * 1000);
    });
}

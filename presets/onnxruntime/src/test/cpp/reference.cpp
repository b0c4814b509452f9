// Runs the model that its argument names, on the image of InferenceTest.
#include <onnxruntime_cxx_api.h>

#include <cstdio>

int main(int count, char** arguments) {
    if (count != 2) return 1;
    float pixels[3 * 8 * 8];
    for (int i = 0; i < 3 * 8 * 8; i++) pixels[i] = (i % 17) / 16.0f;
    const int64_t shape[] = {1, 3, 8, 8};
    const char *in = "image", *out = "scores";

    Ort::Env env;
    Ort::Session session(env, arguments[1], Ort::SessionOptions());
    auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
    auto input = Ort::Value::CreateTensor<float>(memory, pixels, 3 * 8 * 8, shape, 4);
    auto outputs = session.Run(Ort::RunOptions(), &in, &input, 1, &out, 1);

    const unsigned* bits = outputs[0].GetTensorData<unsigned>();
    std::printf("scores %x %x %x %x\n", bits[0], bits[1], bits[2], bits[3]);
}

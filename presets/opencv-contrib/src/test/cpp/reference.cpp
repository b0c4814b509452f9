// What ContribTest does, in C++.
#include <cstdio>
#include <opencv2/face.hpp>
#include <opencv2/img_hash.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/optflow.hpp>
#include <opencv2/tracking.hpp>
#include <opencv2/xfeatures2d.hpp>
#include <opencv2/ximgproc.hpp>

using namespace cv;

static Mat square(int step) {
    Mat image(120, 200, CV_8UC3, Scalar(30, 30, 30));
    rectangle(image, Rect(20 + 4 * step, 40 + step, 30, 30), Scalar(0, 200, 250), FILLED);
    circle(image, Point(30 + 4 * step, 50 + step), 5, Scalar(250, 0, 0), FILLED);
    return image;
}

static Mat faceOf(int person, int shift) {
    Mat image(96, 96, CV_8U, Scalar(40));
    ellipse(image, Point(48 + shift, 48), Size(24 + 6 * person, 42 - 4 * person), 0, 0, 360, Scalar(200), FILLED);
    for (int side : {-1, 1}) circle(image, Point(48 + shift + side * (9 + 4 * person), 38), 3 + person, Scalar(0), FILLED);
    return image;
}

int main() {
    Ptr<TrackerCSRT> tracker = TrackerCSRT::create();
    Rect box(18, 38, 34, 34);
    tracker->init(square(0), box);
    for (int step = 1; step <= 10; step++) tracker->update(square(step), box);
    std::printf("box %d %d\n", box.x, box.y);

    std::vector<Mat> faces;
    for (int i = 0; i < 6; i++) faces.push_back(faceOf(i / 2, i % 2 * 2));
    Ptr<face::LBPHFaceRecognizer> recognizer = face::LBPHFaceRecognizer::create();
    recognizer->train(faces, std::vector<int>{0, 0, 1, 1, 2, 2});
    int label;
    double distance;
    recognizer->predict(faceOf(1, 1), label, distance);
    std::printf("face %d %.4f\n", label, distance);

    Mat hash, thin, flow;
    img_hash::pHash(square(0), hash);
    ximgproc::thinning(faceOf(0, 0) > 100, thin);
    optflow::createOptFlow_DeepFlow()->calc(faceOf(0, 0), faceOf(0, 1), flow);
    std::vector<KeyPoint> stars;
    xfeatures2d::StarDetector::create(16, 10)->detect(square(8), stars);
    std::printf("others %.0f %d %.2f %zu\n", sum(hash)[0], countNonZero(thin), mean(flow)[0], stars.size());
}

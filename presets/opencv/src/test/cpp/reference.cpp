// What the Java tests do, in C++. The argument is the network that OnnxTest wrote.
#include <cstdio>
#include <opencv2/calib3d.hpp>
#include <opencv2/dnn.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/ml.hpp>
#include <opencv2/photo.hpp>
#include <opencv2/stitching.hpp>
#include <opencv2/video.hpp>

using namespace cv;

static void print(const char* name, const Mat& mat) {
    Mat dense = mat.clone();
    unsigned hash = 1;
    for (size_t i = 0; i < dense.total() * dense.elemSize(); i++) hash = 31 * hash + static_cast<signed char>(dense.data[i]);
    std::printf("%s %d\n", name, static_cast<int>(hash));
}

static Mat scene() {
    Mat image(240, 320, CV_8UC3, Scalar(20, 20, 20));
    RNG random(1914);
    for (int i = 0; i < 40; i++) {
        int x = random.uniform(10, 280), y = random.uniform(10, 200), side = random.uniform(8, 30), shade = random.uniform(60, 255);
        rectangle(image, Rect(x, y, side, side / 2 + 4), Scalar(shade, 255 - shade, 128), FILLED);
    }
    return image;
}

static void pipeline() {
    Mat grey, edges, small;
    cvtColor(scene(), grey, COLOR_BGR2GRAY);
    GaussianBlur(grey, grey, Size(5, 5), 1.2);
    createCLAHE()->apply(grey, grey);
    Canny(grey, edges, 50, 150);
    print("edges", edges);

    std::vector<std::vector<Point>> contours;
    std::vector<Vec4i> hierarchy;
    findContours(edges, contours, hierarchy, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
    std::printf("boxes");
    for (size_t i = 0; i < contours.size(); i++) {
        Rect box = boundingRect(contours[i]);
        std::printf(" %d,%d,%d,%d>%d", box.x, box.y, box.width, box.height, hierarchy[i][0]);
    }
    std::printf("\n");

    resize(scene()(Rect(40, 30, 200, 150)), small, Size(64, 48), 0, 0, INTER_AREA);
    std::vector<uchar> jpeg;
    imencode(".jpg", small, jpeg, {IMWRITE_JPEG_QUALITY, 80});
    print("jpeg", imdecode(jpeg, IMREAD_COLOR));
}

static void matching() {
    Mat first = scene(), second, described[2];
    warpAffine(first, second, getRotationMatrix2D(Point2f(160, 120), 10, 1), first.size());
    std::vector<KeyPoint> found[2];
    Ptr<ORB> orb = ORB::create(300);
    orb->detectAndCompute(first, noArray(), found[0], described[0]);
    orb->detectAndCompute(second, noArray(), found[1], described[1]);
    std::vector<DMatch> matches;
    BFMatcher::create(NORM_HAMMING, true)->match(described[0], described[1], matches);
    std::vector<Point2f> from, to;
    std::printf("matches");
    for (const DMatch& match : matches) {
        std::printf(" %d>%d", match.queryIdx, match.trainIdx);
        from.push_back(found[0][match.queryIdx].pt);
        to.push_back(found[1][match.trainIdx].pt);
    }
    std::printf("\n");
    print("homography", findHomography(from, to, RANSAC, 3));
}

static Mat withSquare(int x) {
    Mat grey;
    cvtColor(scene(), grey, COLOR_BGR2GRAY);
    rectangle(grey, Rect(x, 100, 30, 30), Scalar(255), FILLED);
    return grey;
}

static void motion() {
    Ptr<BackgroundSubtractorMOG2> subtractor = createBackgroundSubtractorMOG2();
    Mat moving, flow, mended;
    for (int step = 0; step < 8; step++) subtractor->apply(withSquare(20 + 35 * step), moving);
    print("moving", moving);
    calcOpticalFlowFarneback(withSquare(100), withSquare(103), flow, 0.5, 3, 15, 3, 5, 1.2, 0);
    print("flow", flow);
    inpaint(withSquare(265), moving, mended, 3, INPAINT_TELEA);
    print("mended", mended);
}

static void learning() {
    float corners[] = {0, 0, 1, 0, 0, 1, 4, 4, 5, 4, 4, 5};
    int labels[] = {1, 1, 1, 2, 2, 2};
    Ptr<ml::SVM> svm = ml::SVM::create();
    svm->setKernel(ml::SVM::LINEAR);
    svm->train(Mat(6, 2, CV_32F, corners), ml::ROW_SAMPLE, Mat(6, 1, CV_32S, labels));
    print("support", svm->getSupportVectors());
}

static void stitching() {
    Mat wide, whole;
    resize(scene(), wide, Size(), 3, 3);
    Stitcher::create(Stitcher::SCANS)->stitch(std::vector<Mat>{wide(Rect(0, 0, 700, 720)), wide(Rect(260, 0, 700, 720))}, whole);
    std::printf("stitched %d\n", (whole.cols + 5) / 10);
}

int main(int argc, char** argv) {
    if (argc == 1) {
        pipeline();
        matching();
        motion();
        learning();
        stitching();
        return 0;
    }
    dnn::Net net = dnn::readNetFromONNX(argv[1]);
    net.setInput(dnn::blobFromImage(scene(), 1 / 255.0, Size(8, 8)));
    print("scores", net.forward());
}

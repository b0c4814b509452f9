#include <opencv2/imgproc.hpp>

#include "job.hpp"

int main(int, char** arguments) {
    cv::setNumThreads(1);
    cv::Mat image(64, 64, CV_8UC3);
    for (int i = 0; i < 64 * 64 * 3; i++) image.data[i] = static_cast<unsigned char>(i * i / 97);
    int steps = 0;
    run_job(arguments, [&] {
        cv::Mat grey, blurred, mask, small;
        cv::cvtColor(image, grey, cv::COLOR_BGR2GRAY);
        cv::GaussianBlur(grey, blurred, cv::Size(5, 5), 0);
        cv::threshold(blurred, mask, 100 + steps++ % 50, 255, cv::THRESH_BINARY);
        cv::resize(mask, small, cv::Size(32, 32));
        return cv::countNonZero(small);
    });
}

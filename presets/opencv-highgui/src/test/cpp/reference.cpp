// What WindowTest does, in C++.
#include <cstdio>
#include <opencv2/highgui.hpp>

int main() {
    cv::imshow("cpp", cv::Mat(150, 400, CV_8UC3, cv::Scalar(10, 200, 30)));
    cv::waitKey(500);
    cv::Rect shown = cv::getWindowImageRect("cpp");
    std::printf("size %dx%d\n", shown.width, shown.height);
}

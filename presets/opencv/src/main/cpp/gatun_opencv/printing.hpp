#pragma once

#include <opencv2/core.hpp>
#include <ostream>
#include <sstream>
#include <string>

namespace gatun_opencv {

/** Returns every element, as OpenCV prints them. */
inline std::string dump(cv::InputArray matrix) {
    std::ostringstream out;
    out << cv::format(matrix, cv::Formatter::FMT_DEFAULT);
    return out.str();
}

/** Prints the elements of a small matrix, and the shape and type of any other, since Java prints objects freely. */
inline std::ostream& operator<<(std::ostream& out, const cv::Mat& matrix) {
    if (matrix.dims <= 2 && matrix.total() * matrix.channels() <= 1000) return out << dump(matrix);
    return out << "Mat[" << matrix.size << ", " << cv::typeToString(matrix.type()) << "]";
}

inline std::ostream& operator<<(std::ostream& out, const cv::UMat& matrix) {
    return gatun_opencv::operator<<(out, matrix.getMat(cv::ACCESS_READ));
}

}  // namespace gatun_opencv

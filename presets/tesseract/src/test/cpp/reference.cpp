// Reads a line of text as ReadingTest does. The arguments are the folder of the data, and the image.
#include <leptonica/allheaders.h>
#include <tesseract/baseapi.h>

#include <cstdio>

int main(int count, char** arguments) {
    tesseract::TessBaseAPI api;
    if (count != 3 || api.Init(arguments[1], "eng") != 0) return 1;
    api.SetImage(pixRead(arguments[2]));
    std::printf("text %s", api.GetUTF8Text());
    std::printf("confidence %d\n", api.MeanTextConf());
}

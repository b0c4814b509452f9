/* Writes the picture of ImagesTest to the file that its argument names. */
#include <leptonica/allheaders.h>

int main(int count, char** arguments) {
    PIX* page = pixCreate(64, 48, 8);
    pixSetInRectArbitrary(page, boxCreate(8, 8, 20, 10), 200);
    return count != 2 || pixWrite(arguments[1], pixScale(page, 2.5f, 2.5f), IFF_PNG);
}

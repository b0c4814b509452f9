package dev.gatun.tesseract.presets;

import dev.gatun.leptonica.presets.leptonica;
import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.OwnedResult;
import dev.gatun.runtime.annotation.OwnedText;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** What Gatun needs to be told about Tesseract. Programs use {@code dev.gatun.tesseract.global.tesseract}. */
@Properties(
        inherit = leptonica.class,
        target = "dev.gatun.tesseract",
        global = "dev.gatun.tesseract.global.tesseract",
        value = {
            @Platform(
                    include = {
                        "<tesseract/baseapi.h>",
                        "<tesseract/ocrclass.h>",
                        "<tesseract/osdetect.h>",
                        "<tesseract/renderer.h>",
                        "<tesseract/capi.h>"
                    },
                    link = "tesseract"),
            @Platform(value = "windows", link = "tesseract55")
        })
@Borrows(leptonica.class)
// The functions for C are left as they are, since their callers know to call TessDeleteText.
@OwnedText(
        freedBy = "TessDeleteText",
        functions = {
            "tesseract::TessBaseAPI::TesseractRect",
            "tesseract::TessBaseAPI::GetUTF8Text",
            "tesseract::TessBaseAPI::GetHOCRText",
            "tesseract::TessBaseAPI::GetAltoText",
            "tesseract::TessBaseAPI::GetPAGEText",
            "tesseract::TessBaseAPI::GetTSVText",
            "tesseract::TessBaseAPI::GetLSTMBoxText",
            "tesseract::TessBaseAPI::GetBoxText",
            "tesseract::TessBaseAPI::GetWordStrBoxText",
            "tesseract::TessBaseAPI::GetUNLVText",
            "tesseract::TessBaseAPI::GetOsdText",
            "tesseract::LTRResultIterator::GetUTF8Text",
            "tesseract::LTRResultIterator::WordTruthUTF8Text",
            "tesseract::LTRResultIterator::WordNormedUTF8Text",
            "tesseract::ResultIterator::GetUTF8Text"
        })
@OwnedResult({"tesseract::TessBaseAPI::AnalyseLayout", "tesseract::TessBaseAPI::GetIterator"})
public class tesseract {}

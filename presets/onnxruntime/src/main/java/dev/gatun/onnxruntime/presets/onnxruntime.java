package dev.gatun.onnxruntime.presets;

import dev.gatun.runtime.annotation.DoesNotKeep;
import java.util.List;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about ONNX Runtime. Programs use {@code dev.gatun.onnxruntime.global.onnxruntime}. */
@Properties(
        target = "dev.gatun.onnxruntime",
        global = "dev.gatun.onnxruntime.global.onnxruntime",
        value =
                @Platform(
                        include = {
                            "<onnxruntime_c_api.h>",
                            "<onnxruntime_cxx_api.h>",
                            "<onnxruntime_run_options_config_keys.h>",
                            "<onnxruntime_session_options_config_keys.h>"
                        },
                        link = "onnxruntime"))
@DoesNotKeep(
        functions = {"Ort::Session::Session", "Ort::Session::CreateModelEditorSession"},
        parameters = "model_path")
public class onnxruntime implements InfoMapper {
    /** The types of a tensor's elements, each after the word for it in JavaCPP's names. */
    private static final List<String> ELEMENTS = List.of(
            "Float float",
            "Double double",
            "Byte int8_t",
            "UByte uint8_t",
            "Short int16_t",
            "Int int32_t",
            "Long int64_t",
            "Bool bool");

    @Override
    public void map(InfoMap infoMap) {
        for (String element : ELEMENTS) {
            String[] words = element.split(" ", 2);
            String argument = "<" + words[1] + ">";
            infoMap.put(new Info("Ort::Value::CreateTensor" + argument).define())
                    .put(new Info("Ort::detail::ValueImpl<OrtValue>::GetTensorMutableData" + argument)
                            .javaNames("GetTensorMutableData" + words[0]));
        }
    }
}

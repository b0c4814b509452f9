import static curl.global.curl.*;

import curl.*;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.javacpp.Pointer;

public class Check {
    public static void main(String[] args) throws Exception {
        Path file = Files.writeString(Files.createTempFile("curl", ".txt"), "through the locks");
        StringBuilder body = new StringBuilder();
        Pointer curl = curl_easy_init();
        curl_easy_setopt(curl, CURLOPT_URL, file.toUri().toString());
        curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, (curl_write_callback) (data, size, count, user) -> {
            body.append(data.limit(size * count).getString());
            return size * count;
        });
        System.out.println(curl_easy_strerror(curl_easy_perform(curl)) + ": " + body);
        long[] bytes = {0};
        curl_easy_getinfo(curl, CURLINFO_SIZE_DOWNLOAD_T, bytes);
        System.out.println(bytes[0] + " bytes");
        curl_easy_cleanup(curl);
        Files.delete(file);
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avutil.AVDictionary;
import dev.gatun.ffmpeg.avutil.AVDictionaryEntry;
import dev.gatun.ffmpeg.avutil.AVRational;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** FFmpeg's errors and dictionaries. */
final class Av {
    /** Each public class turns this into its own checked exception. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(String message) {
            super(message);
        }
    }

    private Av() {}

    static int check(int status, String attempt) {
        if (status < 0) {
            throw new Failure("Cannot " + attempt + ": " + av_err2str(status));
        }
        return status;
    }

    /** Returns false for the statuses that only say that there is nothing now, or nothing more. */
    static boolean received(int status, String attempt) {
        return status >= 0 || (status != AVERROR_EOF && status != AVERROR_EAGAIN() && check(status, attempt) >= 0);
    }

    static <T> T require(@Nullable T found, String complaint) {
        if (found == null) {
            throw new Failure(complaint);
        }
        return found;
    }

    /** The caller frees it. */
    static AVDictionary dictionary(Map<String, String> entries) {
        AVDictionary dictionary = new AVDictionary();
        entries.forEach((key, value) -> av_dict_set(dictionary, key, value, 0));
        return dictionary;
    }

    static int withOptions(Map<String, String> entries, ToIntFunction<AVDictionary> call) {
        AVDictionary options = dictionary(entries);
        try {
            return call.applyAsInt(options);
        } finally {
            av_dict_free(options);
        }
    }

    static Map<String, String> entriesOf(@Nullable AVDictionary dictionary) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (AVDictionaryEntry entry = av_dict_iterate(dictionary, null);
                entry != null;
                entry = av_dict_iterate(dictionary, entry)) {
            entries.put(entry.key().getString(), entry.value().getString());
        }
        return entries;
    }

    static long microseconds(long time, AVRational unit) {
        return av_rescale_rnd(time, 1_000_000L * unit.num(), unit.den(), AV_ROUND_ZERO);
    }
}

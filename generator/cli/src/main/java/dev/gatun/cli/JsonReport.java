package dev.gatun.cli;

import com.google.gson.GsonBuilder;
import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.Change;
import java.util.List;
import java.util.Locale;

/** A diff for programs. The components of these records are its documented fields, and must keep their names. */
record JsonReport(String library, boolean breaking, List<Entry> changes) {
    record Entry(
            String owner,
            String kind,
            boolean breaking,
            List<String> java,
            String cpp,
            String detail,
            String before,
            String after,
            List<String> platforms) {}

    static String of(ApiDiff diff) {
        List<Entry> changes = diff.changes().stream().map(JsonReport::entry).toList();
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(new JsonReport(diff.library(), diff.isBreaking(), changes))
                + "\n";
    }

    private static Entry entry(Change change) {
        return new Entry(
                change.owner(),
                change.kind().name().toLowerCase(Locale.ROOT),
                change.breaking(),
                change.java(),
                change.cpp(),
                change.detail().text(),
                change.detail().before(),
                change.detail().after(),
                change.platforms());
    }
}

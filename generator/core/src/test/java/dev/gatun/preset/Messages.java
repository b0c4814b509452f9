package dev.gatun.preset;

import dev.gatun.request.Reporter;
import java.util.ArrayList;
import java.util.List;

final class Messages implements Reporter {
    final List<String> all = new ArrayList<>();

    @Override
    public void info(String message) {
        all.add(message);
    }

    @Override
    public void warn(String message) {
        all.add(message);
    }
}

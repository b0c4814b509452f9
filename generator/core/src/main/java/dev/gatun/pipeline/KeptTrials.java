package dev.gatun.pipeline;

import com.google.gson.Gson;
import dev.gatun.cache.Fingerprint;
import dev.gatun.clang.Libclang;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.read.HeaderReader;
import dev.gatun.rebind.KeptText;
import dev.gatun.rebind.LocalChanges;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.thunk.Thunk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Answers from the last run's trials, while the headers are the same or have changed only {@linkplain LocalChanges locally}. */
final class KeptTrials implements TrialCompiler {
    private static final String FILE = "trials.text";

    /** Lines and offsets move with any change, so an answer that has one is not kept. */
    private static final Pattern PLACE = Pattern.compile(":\\d+:\\d+|@\\d");

    /**
     * What is stored with the headers' text.
     *
     * @param support the fingerprint of Gatun's own headers, of which that text has only some
     * @param answers by the digest of the question: an error or a callee, or nothing
     */
    private record Memory(String inputs, String support, Map<String, String> answers) {}

    private final TrialCompiler compiler;
    private final HeaderReader.Reading reading;
    private final String support = SupportHeaders.text();
    private final Map<String, String> answers = new TreeMap<>();
    private Map<String, String> earlier = Map.of();
    private LocalChanges changes = new LocalChanges(List.of());
    private Optional<String> text = Optional.empty();

    KeptTrials(TrialCompiler compiler, HeaderReader.Reading reading) {
        this.compiler = compiler;
        this.reading = reading;
    }

    /** Takes the answers that an earlier run left in a folder, if they still hold. */
    void recall(Path folder, String triple, String standard) throws IOException {
        KeptText kept = KeptText.read(folder.resolve(FILE)).orElse(null);
        if (kept == null || reading.inputs().isEmpty()) {
            return;
        }
        Memory memory = new Gson().fromJson(kept.label(), Memory.class);
        if (!memory.support().equals(fingerprintOfSupport(triple))) {
            return;
        }
        if (memory.inputs().equals(reading.inputs().get())) {
            text = Optional.of(kept.text());
            earlier = memory.answers();
            return;
        }
        text = reading.text().preprocessed();
        if (text.isPresent()) {
            kept.changesTo(text.get(), reading.text().umbrella().resolveSibling("outline.cpp"), triple, standard)
                    .filter(local -> !local.areNamedIn(support))
                    .ifPresent(local -> {
                        changes = local;
                        earlier = memory.answers();
                    });
        }
    }

    /** Leaves this run's answers for the next. */
    void keep(Path folder, String triple) throws IOException {
        text = text.isPresent() ? text : reading.text().preprocessed();
        if (text.isPresent() && reading.inputs().isPresent()) {
            Memory memory = new Memory(reading.inputs().get(), fingerprintOfSupport(triple), answers);
            new KeptText(new Gson().toJson(memory), text.get()).write(folder.resolve(FILE));
        }
    }

    private String fingerprintOfSupport(String triple) {
        return new Fingerprint()
                .add(support)
                .add(triple)
                .add(Libclang.resourceDirectory().toString())
                .finish();
    }

    @Override
    public Map<Snippet, String> errors(Collection<Snippet> snippets) {
        return answer(snippets, snippet -> snippet.body() + "\n" + snippet.needs(), compiler::errors);
    }

    @Override
    public Map<String, String> callees(Collection<String> calls) {
        return answer(calls, call -> call, compiler::callees);
    }

    private <Q> Map<Q, String> answer(
            Collection<Q> questions,
            java.util.function.Function<Q, String> code,
            java.util.function.Function<Collection<Q>, Map<Q, String>> ask) {
        Map<Q, String> keys = new LinkedHashMap<>();
        Map<Q, String> found = new HashMap<>();
        List<Q> open = new ArrayList<>();
        for (Q question : new LinkedHashSet<>(questions)) {
            String asked = code.apply(question);
            String key = Thunk.digest(asked);
            keys.put(question, key);
            String known = changes.areNamedIn(asked) ? null : earlier.get(key);
            if (known == null) {
                open.add(question);
            } else if (!known.isEmpty()) {
                found.put(question, known);
            }
        }
        found.putAll(ask.apply(open));
        keys.forEach((question, key) -> {
            String answer = found.getOrDefault(question, "");
            if (!PLACE.matcher(answer).find()) {
                answers.put(key, answer);
            }
        });
        return found;
    }
}

package dev.gatun.read.probes;

import dev.gatun.cpp.TrialCompiler;
import dev.gatun.request.Countdown;
import dev.gatun.request.Progress;
import dev.gatun.thunk.SupportHeaders;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tries thunks on clang before the real compiler sees them. Type traits cannot tell whether one will compile: a class
 * that holds a {@code vector<unique_ptr<T>>} claims to be copyable, and fails only when the copy is instantiated.
 */
public final class ProbingCompiler implements TrialCompiler {
    private final Probes probes;

    private final Progress progress;

    public ProbingCompiler(Probes probes, Progress progress) {
        this.probes = probes;
        this.progress = progress;
    }

    @Override
    public Map<Snippet, String> errors(Collection<Snippet> snippets) {
        List<Snippet> distinct = List.copyOf(new LinkedHashSet<>(snippets));
        Map<Snippet, String> errors = new HashMap<>();
        Countdown calls = new Countdown(progress, "tried", distinct.size(), "calls");
        Batches.run(
                distinct,
                Integer.MAX_VALUE,
                (batch, number) -> {
                    Map<Snippet, String> found = errors(batch, probes.batch(number));
                    calls.advance(batch.size());
                    return found;
                },
                errors::putAll);
        return errors;
    }

    /**
     * Clang reports a failed instantiation only to the first snippet that needs it, and the others seem to pass. So the
     * failures are taken out and the rest tried again, until a round over all of them finds nothing. The rounds in
     * between try only the snippets that look related to the last failures, which is faster.
     */
    private static Map<Snippet, String> errors(List<Snippet> snippets, Probes probes) {
        Map<Snippet, String> errors = new HashMap<>();
        Set<Snippet> hiding = attempt(snippets, probes, errors);
        RelatedSnippets related = new RelatedSnippets(hiding.isEmpty() ? List.of() : snippets);
        while (!hiding.isEmpty()) {
            List<Snippet> left =
                    snippets.stream().filter(s -> !errors.containsKey(s)).toList();
            List<Snippet> likely =
                    left.stream().filter(related.of(hiding)::contains).toList();
            // A round has a cost of its own, which a few more snippets do not add to much.
            boolean all = left.size() < 2 * likely.size() + 200;
            hiding = attempt(all ? left : likely, probes, errors);
            if (hiding.isEmpty() && !all) {
                hiding = attempt(
                        left.stream().filter(s -> !errors.containsKey(s)).toList(), probes, errors);
            }
        }
        return errors;
    }

    /** Returns the snippets whose failures may have hidden others. */
    private static Set<Snippet> attempt(List<Snippet> snippets, Probes probes, Map<Snippet, String> errors) {
        Set<Snippet> suspects = new HashSet<>();
        if (snippets.isEmpty()) {
            return suspects;
        }
        Set<String> needs = new LinkedHashSet<>();
        snippets.forEach(snippet -> needs.addAll(snippet.needs()));
        Map<String, Probes.Answer> definitions = new HashMap<>();
        probes.askAtTopLevel(SupportHeaders.AFTER_HEADERS, answer -> {});
        needs.forEach(need -> probes.askAtTopLevel(need, answer -> definitions.put(need, answer)));
        for (Snippet snippet : snippets) {
            // The body is a template so that clang names it in the notes of an error, even one deep inside what it
            // calls.
            String probe = "template <class> gatun::word gatun_f GATUN_WIDE { " + snippet.body()
                    + " } auto gatun_v = &gatun_f<void>;";
            probes.ask(probe, own -> {
                Probes.Answer answer = snippet.needs().stream()
                        .map(definitions::get)
                        .filter(definition -> definition.error().isPresent())
                        .findFirst()
                        .orElse(own);
                answer.error().ifPresent(error -> errors.put(snippet, error));
                if (answer.failedElsewhere()) {
                    suspects.add(snippet);
                }
            });
        }
        probes.roundInOneUnit();
        return suspects;
    }

    @Override
    public Map<String, String> callees(Collection<String> calls) {
        Map<String, String> callees = new HashMap<>();
        for (String call : new LinkedHashSet<>(calls)) {
            probes.askCall(call, answer -> answer.callee().ifPresent(callee -> callees.put(call, callee.usr())));
        }
        probes.round();
        return callees;
    }
}

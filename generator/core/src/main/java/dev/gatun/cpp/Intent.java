package dev.gatun.cpp;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the name of a function says that it does. Where its body is hidden, there is little else to go by.
 *
 * @param before the words before the verb, which in C are the library and the type
 * @param verb nothing if the name has none that is known here
 */
public record Intent(List<String> before, String verb, List<String> after) {
    private static final Set<String> SETS =
            Set.of("set", "=", "assign", "bind", "configure", "replace", "reset", "select", "use", "with");
    private static final Set<String> REGISTERS = Set.of("attach", "install", "register", "subscribe");
    private static final Set<String> ADDS = Set.of(
            "add",
            "adopt",
            "append",
            "attach",
            "connect",
            "emplace",
            "enqueue",
            "insert",
            "link",
            "listen",
            "observe",
            "on",
            "post",
            "prepend",
            "push",
            "put",
            "register",
            "schedule",
            "submit",
            "subscribe",
            "watch");
    private static final Set<String> DETACHES = Set.of("detach", "remove", "unlink");
    private static final Set<String> REMOVES = Set.of(
            "clear",
            "deregister",
            "detach",
            "disconnect",
            "erase",
            "off",
            "remove",
            "unlink",
            "unregister",
            "unsubscribe",
            "unwatch");
    private static final Set<String> STARTS =
            Set.of("begin", "enable", "init", "initialize", "install", "open", "setup", "start");
    private static final Set<String> CREATES = Set.of(
            "alloc",
            "allocate",
            "begin",
            "build",
            "clone",
            "compile",
            "connect",
            "copy",
            "create",
            "dup",
            "duplicate",
            "init",
            "load",
            "loads",
            "make",
            "new",
            "open",
            "parse",
            "prepare");
    private static final Set<String> COPIES = Set.of("copy", "move", "ref");
    private static final Set<String> READS = Set.of(
            "cmp",
            "compare",
            "contains",
            "count",
            "current",
            "dump",
            "equal",
            "equals",
            "find",
            "first",
            "get",
            "has",
            "is",
            "next",
            "peek",
            "print");
    private static final Set<String> RETAINS = Set.of("addref", "incref", "ref", "reference", "retain");
    private static final Set<String> RELEASES = Set.of("decref", "release", "unref");

    /** Where a type has several, the first that it has frees it, and the later ones only empty or finish it. */
    private static final List<Set<String>> FREES = List.of(
            Set.of("delete", "destroy", "free"),
            Set.of("decref", "dispose", "release", "unref"),
            Set.of("close"),
            Set.of("cleanup", "done", "finalize", "finish"));

    private static final Set<String> VERBS = Stream.concat(
                    Stream.of(SETS, ADDS, REMOVES, STARTS, CREATES, COPIES, READS, RETAINS, Set.of("swap")),
                    FREES.stream())
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    /** Old C runs a verb into the next word or the one before, as in {@code setlocale} and {@code gzclose}. */
    private static final Pattern RUN_TOGETHER =
            Pattern.compile("(set(?!t)|open|put)(\\w{3,})|(\\w+)(open|close|free|alloc|(?<!fin|l)init)");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    private static final Pattern VERSION = Pattern.compile("v?\\d+|ex|[a-z]");

    public static Intent of(Function function) {
        return of(function.name().simple());
    }

    /** Takes a simple name, or the qualified one with its parameters that a report shows. */
    public static Intent of(String name) {
        String simple = withoutArguments(name);
        if (simple.startsWith("operator") && !simple.matches("operator\\w.*")) {
            return new Intent(List.of(), simple.equals("operator=") ? "=" : "", List.of());
        }
        // In FT_Done_FreeType, the verb is a whole word between underscores.
        Intent coarse = amongWords(lowered(simple.split("_+", -1)));
        Intent fine = amongWords(wordsOf(simple));
        if (!coarse.verb.isEmpty() && coarse.before.size() <= fine.before.size()) {
            return coarse;
        }
        return fine.verb.isEmpty()
                ? amongWords(wordsOf(simple).stream().flatMap(Intent::apart).toList())
                : fine;
    }

    private static String withoutArguments(String name) {
        int operator = name.lastIndexOf("::operator");
        if (operator >= 0 || name.startsWith("operator")) {
            return name.substring(operator < 0 ? 0 : operator + 2).replaceFirst("(?<=.{9})\\(.*", "");
        }
        String bare = name;
        for (String shorter = ""; !bare.equals(shorter); ) {
            shorter = bare;
            bare = bare.replaceAll("<[^<>]*>", "");
        }
        return bare.replaceFirst("\\(.*", "").replaceFirst(".*::", "");
    }

    public static List<String> wordsOf(String name) {
        return lowered(BETWEEN_WORDS.split(name, -1));
    }

    /** Returns the words of a name as it writes them. */
    public static List<String> partsOf(String name) {
        return BETWEEN_WORDS.splitAsStream(name).filter(word -> !word.isEmpty()).toList();
    }

    private static List<String> lowered(String[] words) {
        return Stream.of(words)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Stream<String> apart(String word) {
        Matcher parts = RUN_TOGETHER.matcher(word);
        int first = !parts.matches() ? 0 : parts.group(1) != null ? 1 : 3;
        return first == 0 ? Stream.of(word) : Stream.of(parts.group(first), parts.group(first + 1));
    }

    private static Intent amongWords(List<String> words) {
        boolean endsInFreeing = words.reversed().stream()
                .dropWhile(word -> VERSION.matcher(word).matches())
                .limit(1)
                .anyMatch(last -> FREES.stream().anyMatch(verbs -> verbs.contains(last)));
        for (int i = 0; i < words.size(); i++) {
            // In hash_set_add, list_link_new and re_compile_context_free, the first of two verbs names the type.
            boolean namesType = i > 0
                    && i + 1 < words.size()
                    && !READS.contains(words.get(i))
                    && (ADDS.contains(words.get(i + 1))
                            || (endsInFreeing && CREATES.contains(words.get(i)))
                            || (i + 2 == words.size() && VERBS.contains(words.get(i + 1))));
            boolean joins = i > 0 && words.get(i).equals("with");
            if (VERBS.contains(words.get(i).replaceFirst("\\d+$", "")) && !namesType && !joins) {
                return new Intent(
                        words.subList(0, i),
                        words.get(i).replaceFirst("\\d+$", ""),
                        words.subList(i + 1, words.size()));
            }
        }
        return new Intent(words, "", List.of());
    }

    /** Returns whether a call replaces what the one before gave. */
    public boolean sets() {
        return SETS.contains(verb);
    }

    public boolean adds() {
        return ADDS.contains(verb);
    }

    public boolean starts() {
        return STARTS.contains(verb);
    }

    /** Returns whether the name alone is a sign that it keeps what it is given. */
    public boolean stores() {
        return sets() || adds() || starts();
    }

    /** Returns whether it hands its only argument to the library, even if its name begins with that argument's type. */
    public boolean registers() {
        return REGISTERS.contains(verb);
    }

    public boolean removes() {
        return REMOVES.contains(verb);
    }

    /** Returns whether what it removes is left alive, and is not deleted. */
    public boolean detaches() {
        return DETACHES.contains(verb);
    }

    public boolean creates() {
        return CREATES.contains(verb);
    }

    /** Returns whether it makes one object like another. */
    public boolean copies() {
        return COPIES.contains(verb) || sets();
    }

    public boolean clones() {
        return Set.of("clone", "copy", "dup", "duplicate").contains(verb);
    }

    public boolean swaps() {
        return verb.equals("swap");
    }

    public boolean reads() {
        return READS.contains(verb);
    }

    public boolean retains() {
        return RETAINS.contains(verb);
    }

    /** Returns whether it gives back one reference of several. */
    public boolean releases() {
        return RELEASES.contains(verb);
    }

    /** Returns how surely it frees its argument, from zero up, or -1. */
    public int freeing() {
        return IntStream.range(0, FREES.size())
                .filter(i -> FREES.get(i).contains(verb))
                .map(i -> FREES.size() - 1 - i)
                .findFirst()
                .orElse(-1);
    }

    /** Returns what it adds or removes, such as "listener" for both {@code addListener} and {@code removeAllListeners}. */
    public String noun() {
        return after.stream()
                .filter(word -> !word.equals("all"))
                .collect(Collectors.joining())
                .replaceFirst("(?<=child)ren$|s$", "");
    }

    /** Returns its words without the verb, and without a mark of a version or a variant. */
    public Set<String> stem() {
        return Stream.concat(before.stream(), after.stream())
                .filter(word -> !VERSION.matcher(word).matches())
                .collect(Collectors.toSet());
    }

    /**
     * Orders the functions that could undo this one, from the least fitting: by the words that they share with it, by how surely
     * they free, and then by their versions.
     */
    public Comparator<Intent> byFitAsItsEnd() {
        return Comparator.<Intent>comparingLong(end -> end.stem().stream()
                        .mapToLong(word -> stem().contains(word) ? 1 : -1)
                        .sum())
                .thenComparingInt(Intent::freeing)
                .thenComparing(end -> end.after.stream()
                        .filter(word -> word.matches("v\\d"))
                        .findFirst()
                        .orElse(""))
                .thenComparingInt(end -> -end.after.size());
    }
}

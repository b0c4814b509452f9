package dev.gatun.rewrite.index;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.ApiType.Kind;
import dev.gatun.rewrite.api.Overload;
import dev.gatun.rewrite.api.Parameter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the Java side of a {@code NAME.api}, and passes over the rest. The generator's own reader needs Java 22, which
 * a recipe cannot ask for.
 */
final class ApiFileReader {
    private static final String FORMAT = "gatun-api 3";
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|\\S+");
    private static final Pattern OVERLOAD = Pattern.compile(" {4}([\\w$]+)\\(([^()]*)\\)(?: -> (\\S+)(.*))?.*");
    private static final Pattern CALLBACK = Pattern.compile(".* \\(([^()\"]*)\\) -> (\\S+) exactly .*");
    private static final Pattern JAVA_TYPE = Pattern.compile("([\\w$.]+)(?:<[^>]*>)?((?:\\[])*).*");

    private final String artifact;
    private final Map<String, ApiType> types = new LinkedHashMap<>();
    private final Map<String, String> packageOfType = new HashMap<>();
    private final Map<String, ApiType> globalOfMember = new HashMap<>();
    /** The start of each form's crossing, by its label. */
    private final Map<String, String> crossings = new HashMap<>();

    private final String packageName;
    private final ApiType global;
    private ApiType owner;
    private String result = "void";
    private List<String> flags = List.of();

    private ApiFileReader(List<String> library, String artifact) {
        this.artifact = artifact;
        packageName = library.get(3);
        global = globalOf(library.get(5));
        types.put(global.qualifiedName(), global);
        owner = global;
    }

    static List<ApiType> read(List<String> lines, String artifact) {
        if (lines.size() < 2 || !lines.get(0).equals(FORMAT)) {
            throw new IllegalArgumentException("an API file of " + artifact + " does not start with " + FORMAT);
        }
        ApiFileReader reader = new ApiFileReader(tokens(lines.get(1)), artifact);
        reader.readParts(lines);
        lines.forEach(reader::readLine);
        return List.copyOf(reader.types.values());
    }

    /** The parts come last in the file, but say where everything before them goes. */
    private void readParts(List<String> lines) {
        String partPackage = packageName;
        ApiType partGlobal = global;
        for (String line : lines) {
            if (line.startsWith("part ")) {
                partPackage = tokens(line).get(1);
                partGlobal = globalOf(tokens(line).get(3));
                types.put(partGlobal.qualifiedName(), partGlobal);
            } else if (line.startsWith("  has type ")) {
                packageOfType.put(tokens(line).get(2), partPackage);
            } else if (line.startsWith("  has global ")) {
                globalOfMember.put(tokens(line).get(2), partGlobal);
            }
        }
    }

    private void readLine(String line) {
        Matcher overload = OVERLOAD.matcher(line);
        if (overload.matches()) {
            readOverload(overload);
            return;
        }
        List<String> words = tokens(line);
        switch (words.isEmpty() ? "" : words.get(0)) {
            case "form" -> crossings.put(words.get(1), words.get(3));
            case "globals" -> owner = global;
            case "class" -> {
                declare(words, Kind.CLASS);
                if (words.contains("extends")) {
                    owner.supertypes().add(withoutPackage(words.get(words.indexOf("extends") + 1)));
                }
            }
            case "enum" -> {
                declare(words, Kind.ENUM);
                owner.fields().put("value", "");
            }
            case "interface" -> {
                declare(words, Kind.CALLBACK);
                Matcher callback = CALLBACK.matcher(line);
                if (callback.matches()) {
                    String forms = callback.group(1).replaceAll("(^|, )\\S+ ", "$1");
                    owner.add(new Overload("call", parametersOf(forms), typeOf(callback.group(2))));
                }
            }
            // Members of a type that another library declares are left out.
            case "members" -> owner = types.getOrDefault(words.get(1), ApiType.empty("", "", Kind.CLASS, "", ""));
            case "supertype" -> owner.supertypes().add(withoutPackage(words.get(1)));
            case "forwards" -> owner.shadowed().add(words.get(1).replaceAll("\"|\\(.*", ""));
            case "constant" ->
                holderOf(words.get(1))
                        .fields()
                        .put(words.get(1), owner.kind() == Kind.ENUM ? owner.name() : words.get(2));
            case "adds" -> words.forEach(this::addWrittenInJava);
            default -> {}
        }
    }

    private void declare(List<String> words, Kind kind) {
        String name = words.get(1);
        String home = packageOfType.getOrDefault(name.replaceFirst("\\..*", ""), packageName);
        owner = types.computeIfAbsent(
                name, key -> ApiType.empty(home, name, kind, words.get(2).replace("\"", ""), artifact));
    }

    private void addWrittenInJava(String member) {
        String self = owner.name();
        switch (member) {
            case "wrap", "adopt" -> owner.add(new Overload(member, parametersOf("Pointer"), self));
            case "of", "position", "getPointer" -> owner.add(new Overload(member, parametersOf("long"), self));
            case "nullPointer" -> owner.add(new Overload(member, List.of(), self));
            case "cast" -> owner.add(new Overload(Overload.NEW, parametersOf("Pointer"), self));
            case "null-handle" -> owner.add(new Overload(Overload.NEW, List.of(), self));
            default -> {}
        }
    }

    private void readOverload(Matcher line) {
        if (line.group(3) != null) {
            flags = tokens(line.group(4));
            result = flags.contains("returns-this") ? owner.name() : typeOf(line.group(3));
        }
        String name = line.group(1);
        String forms = line.group(2);
        boolean yields = flags.stream().anyMatch(Set.of("yields", "hidden")::contains);
        // Each semicolon ends a shorter overload.
        for (int end = forms.indexOf(';'); end >= 0; end = forms.indexOf(';', end + 1)) {
            holderOf(name).add(new Overload(name, parametersOf(forms.substring(0, end)), result, false, yields));
        }
        holderOf(name).add(new Overload(name, parametersOf(forms), result, flags.contains("varargs"), yields));
    }

    private ApiType holderOf(String member) {
        return owner.kind() == Kind.GLOBAL ? globalOfMember.getOrDefault(member, global) : owner;
    }

    private List<Parameter> parametersOf(String forms) {
        return Arrays.stream(forms.split("[,;]", -1))
                .filter(form -> !form.isBlank())
                .map(form -> form.strip().replaceFirst(" .*", ""))
                .map(label -> new Parameter(typeOf(label), kindOf(label)))
                .toList();
    }

    private Parameter.Kind kindOf(String label) {
        String crossing =
                crossings.getOrDefault(label.replaceFirst("^this\\b", Matcher.quoteReplacement(owner.name())), "");
        if (crossing.contains("optional(") && !crossing.contains("elements(optional(")) {
            return Parameter.Kind.OPTIONAL;
        }
        if (label.matches("PointerPointer.*\\*:const\\*(~\\w+)?")) {
            return Parameter.Kind.READ;
        }
        return crossing.startsWith("fill-in(") ? Parameter.Kind.FILLED : Parameter.Kind.PLAIN;
    }

    private String typeOf(String label) {
        Matcher type = JAVA_TYPE.matcher(label);
        if (!type.matches()) {
            throw new IllegalArgumentException("no Java type in the form " + label + " of " + artifact);
        }
        return type.group(1).replaceFirst("^this\\b", Matcher.quoteReplacement(owner.name())) + type.group(2);
    }

    private ApiType globalOf(String qualifiedName) {
        int dot = qualifiedName.lastIndexOf('.');
        return ApiType.empty(
                qualifiedName.substring(0, dot), qualifiedName.substring(dot + 1), Kind.GLOBAL, "", artifact);
    }

    private static String withoutPackage(String java) {
        return java.substring(java.indexOf(':') + 1);
    }

    private static List<String> tokens(String line) {
        return TOKEN.matcher(line).results().map(MatchResult::group).toList();
    }
}

package dev.gatun.emit;

import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.thunk.MethodThunks;
import dev.gatun.thunk.Peer;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.thunk.Thunk;
import dev.gatun.thunk.TypeThunks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Prints the shim of an API for one platform: its thunks, a line each, and the table of their addresses. */
public final class ShimEmitter {
    /** Each unit parses the headers again, which more thunks than this make worth while. */
    private static final int THUNKS_A_UNIT = 1_000;

    /** The stubs for function pointers that a library has in all, since each takes time to compile. */
    private static final int STUBS = 2_048;

    private final Table table;
    private final String platform;
    private final Set<String> omitted;
    private final Map<String, Thunk> thunks = new LinkedHashMap<>();
    private final Map<String, List<Declaration>> users = new HashMap<>();
    private final Map<String, Optional<Peer>> peers = new HashMap<>();

    private ShimEmitter(Api api, String platform, Set<String> omitted) {
        this.table = new Table(api);
        this.platform = platform;
        this.omitted = omitted;
    }

    /**
     * Prints a shim that has the lines {@code includes}, and a zero in its table for each thunk that is {@code
     * omitted}.
     */
    public static Shim emit(Api api, String platform, String includes, Set<String> omitted) {
        ShimEmitter emitter = new ShimEmitter(api, platform, omitted);
        List<String> entries = emitter.table.rows.stream()
                .filter(row -> row.slots() > 0)
                .map(emitter::entries)
                .toList();
        boolean oneUnit = api.readingOf(platform).oneUnit();
        Map<String, List<String>> thunksOfLine = new HashMap<>();
        emitter.thunks.forEach((name, thunk) -> {
            thunksOfLine.put(thunk.definition(), List.of(name));
            thunk.needs()
                    .forEach(need -> thunksOfLine
                            .computeIfAbsent(need, key -> new ArrayList<>())
                            .add(name));
        });
        return new Shim(emitter.units(includes, entries, oneUnit), emitter.users, thunksOfLine);
    }

    private String entries(Table.Row row) {
        List<String> entries = new ArrayList<>();
        row.on(platform).ifPresent(declaration -> {
            switch (declaration) {
                case ClassType type -> addClass(type, entries);
                case FunctionType type -> {
                    entries.add(entry(Optional.of(TypeThunks.pass(type)), type));
                    entries.add(entry(MethodThunks.call(type.call(), Optional.empty()), type));
                }
                case Method method -> addMethod(method, entries);
                case EnumType type -> {}
                case Constant constant -> {}
            }
        });
        while (entries.size() < row.slots()) {
            entries.add("0");
        }
        return "    " + String.join(", ", entries) + ",";
    }

    private void addClass(ClassType type, List<String> entries) {
        if (type.is(Trait.OPAQUE)) {
            return;
        }
        String cpp = type.cppType();
        ClassType.Base base = type.base();
        entries.add("sizeof(" + cpp + ")");
        entries.add(
                base == null
                        ? "0"
                        : type.is(Trait.VIRTUAL_BASE)
                                ? entry(Optional.of(TypeThunks.toVirtualBase(cpp, base.cppType())), type)
                                : "gatun::base_offset<" + cpp + ", " + base.cppType() + ">() + 1");
        entries.add(
                type.is(Trait.INDESTRUCTIBLE)
                        ? "0"
                        : entry(Optional.of(TypeThunks.destroy(cpp, type.is(Trait.GLOBAL_NEW))), type));
        entries.add(entry(peer(type.name()).map(Peer::destroy), type));
        entries.add(type.is(Trait.SHARES_FROM_THIS) ? entry(Optional.of(TypeThunks.shareFromThis(cpp)), type) : "0");
    }

    private void addMethod(Method method, List<String> entries) {
        entries.add(
                method.access() instanceof Access.Field field
                        ? MethodThunks.offset(field) + " + 1"
                        : entry(MethodThunks.call(method, peer(method.owner())), method));
        if (method.overriding() != null) {
            entries.add(entry(
                    peer(method.owner()).flatMap(peer -> MethodThunks.superCall(method, peer.cppClass())), method));
        }
    }

    private Optional<Peer> peer(String owner) {
        return peers.computeIfAbsent(owner, name -> {
            if (!(table.row(name).flatMap(row -> row.on(platform)).orElse(null) instanceof ClassType type
                    && type.is(Trait.OVERRIDABLE))) {
                return Optional.empty();
            }
            List<Table.Row> rows = table.overridable(name);
            Map<Integer, Method> overrides = new HashMap<>();
            for (int i = 0; i < rows.size(); i++) {
                if (rows.get(i).on(platform).orElse(null) instanceof Method method) {
                    overrides.put(i, method);
                }
            }
            return Optional.of(new Peer(type.cppType(), overrides));
        });
    }

    private String entry(Optional<Thunk> thunk, Declaration user) {
        if (thunk.isEmpty()) {
            return "0";
        }
        String name = thunk.get().name();
        users.computeIfAbsent(name, key -> new ArrayList<>()).add(user);
        if (omitted.contains(name)) {
            return "0";
        }
        thunks.putIfAbsent(name, thunk.get());
        return "(gatun::word) &" + name;
    }

    private Map<String, List<String>> units(String includes, List<String> entries, boolean oneUnit) {
        List<Thunk> all = List.copyOf(thunks.values());
        int count = oneUnit ? 1 : Math.max(1, Math.ceilDiv(all.size(), THUNKS_A_UNIT));
        Map<String, List<String>> units = new TreeMap<>();
        for (int unit = 0; unit < count; unit++) {
            List<Thunk> own = all.subList(all.size() * unit / count, all.size() * (unit + 1) / count);
            List<String> lines = prelude(unit == 0 ? "support" : "gatun", includes);
            Set<String> needs = new LinkedHashSet<>();
            own.forEach(thunk -> needs.addAll(thunk.needs()));
            lines.addAll(needs);
            own.forEach(thunk -> lines.add(thunk.definition()));
            if (unit == 0) {
                all.subList(own.size(), all.size()).forEach(thunk -> lines.add(thunk.declaration() + ";"));
                lines.add("extern \"C\" GATUN_EXPORT gatun::word gatun_table[];");
                lines.add("gatun::word gatun_table[] = {");
                lines.add("    GATUN_TABLE_START(0x" + table.digest() + "ULL),");
                lines.addAll(entries);
                lines.add("};");
            }
            units.put("shim" + unit + ".cpp", lines);
        }
        return units;
    }

    private List<String> prelude(String support, String includes) {
        List<String> lines = new ArrayList<>(List.of("// Generated by Gatun. Do not edit."));
        long pointers = table.rows.stream()
                .filter(row -> row.declaration() instanceof FunctionType type && type.pointer())
                .count();
        if (table.rows.stream()
                .map(Table.Row::declaration)
                .anyMatch(d ->
                        d instanceof FunctionType || (d instanceof ClassType type && type.is(Trait.OVERRIDABLE)))) {
            lines.add("#define GATUN_CALLBACKS");
            lines.add("#define GATUN_STUBS " + Math.clamp(STUBS / Math.max(1, pointers), 16, 256));
        }
        lines.add("#include <gatun/" + support + ".hpp>");
        lines.addAll(includes.lines().toList());
        lines.add(SupportHeaders.AFTER_HEADERS);
        return lines;
    }
}

package dev.gatun.emit;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Access;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Sequences;
import dev.gatun.model.Shortcuts;
import dev.gatun.thunk.MethodThunks;
import dev.gatun.thunk.Peer;
import dev.gatun.thunk.Thunk;
import dev.gatun.thunk.TypeThunks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides what goes in each slot of the table on one platform, and gathers the thunks that this takes. */
final class SlotContents {
    private final MergedApi api;
    private final Table table;
    private final Shortcuts shortcuts;
    private final String platform;
    private final Set<String> stubbed;
    private final Set<String> omitted;
    private final Map<String, Thunk> thunks = new LinkedHashMap<>();
    private final Map<String, List<Declaration>> users = new HashMap<>();
    private final Map<String, List<String>> thunksOfId = new HashMap<>();
    private final Map<String, Optional<Peer>> peers = new HashMap<>();
    private final TableLines lines = new TableLines();

    SlotContents(MergedApi api, Shortcuts shortcuts, String platform, ShimOptions options) {
        this.api = api;
        this.shortcuts = shortcuts;
        this.table = new Table(api);
        this.platform = platform;
        this.stubbed = options.stubbed();
        this.omitted = options.omitted();
        int next = 0;
        for (MergedApi.Row row : api.rows()) {
            if (Table.slots(row) > 0) {
                lines.addGap(table.slot(row) - next);
                lines.addEntries(entries(row));
                next = table.slot(row) + Table.slots(row);
            }
        }
        thunks.forEach((name, thunk) -> {
            thunksOfId.put(name, List.of(name));
            thunk.needs()
                    .forEach(need -> thunksOfId
                            .computeIfAbsent(LineIds.ofNeed(need), _ -> new ArrayList<>())
                            .add(name));
        });
    }

    Collection<Thunk> thunks() {
        return thunks.values();
    }

    List<String> tableLines() {
        return lines.print(table);
    }

    /** See {@link Shim}. */
    Map<String, List<Declaration>> users() {
        return users;
    }

    /** See {@link Shim}. */
    Map<String, List<String>> thunksOfId() {
        return thunksOfId;
    }

    private List<String> entries(MergedApi.Row row) {
        List<String> entries = new ArrayList<>();
        implemented(row).ifPresent(declaration -> {
            switch (declaration) {
                case ClassType type -> addClass(type, row, entries);
                case FunctionType type -> {
                    entries.add(entry(Optional.of(TypeThunks.pass(type)), type));
                    entries.add(entry(MethodThunks.call(type.call(), Optional.empty()), type));
                }
                case Method method when method.access() instanceof Delegation -> {}
                case Method method -> addMethod(method, row, entries);
                case EnumType type -> {}
                case Constant _, Addition _ -> {}
            }
        });
        // A layout is no thunk, but the compiler can reject it like one: a class may turn out not to instantiate.
        Optional<Declaration> laidOut = implemented(row)
                .filter(declaration -> declaration instanceof ClassType
                        || (declaration instanceof Method method && method.access() instanceof Access.Field));
        String layout = layoutOf(row);
        if (laidOut.isPresent() && omitted.contains(layout)) {
            entries.clear();
        }
        while (entries.size() < Table.slots(row)) {
            entries.add("0");
        }
        String line = "    " + String.join(", ", entries) + ",";
        if (laidOut.isEmpty()) {
            return List.of(line);
        }
        users.put(layout, List.of(laidOut.get()));
        thunksOfId.put(LineIds.ofLayout(layout), List.of(layout));
        return List.of(LineIds.directive(LineIds.ofLayout(layout)), line, LineIds.directive(LineIds.TABLE));
    }

    /** Returns what this shim implements of a row: nothing, if the platform lacks it or has only a stub. */
    private Optional<Declaration> implemented(MergedApi.Row row) {
        return row.on(platform).filter(declaration -> !stubbed.contains(declaration.cppName()));
    }

    private static String layoutOf(MergedApi.Row row) {
        return "layout " + row.declaration().key();
    }

    /** Has {@code value} stored in a row's entry when the library is loaded. */
    private String computed(MergedApi.Row row, int entry, String value, List<String> needs) {
        if (!omitted.contains(layoutOf(row))) {
            String label = LineIds.directive(LineIds.ofLayout(layoutOf(row)));
            lines.compute(
                    table.slot(row) + entry,
                    value,
                    Stream.concat(Stream.of(label), needs.stream()).toList());
        }
        return "0";
    }

    private void addClass(ClassType type, MergedApi.Row row, List<String> entries) {
        if (type.is(Trait.OPAQUE)) {
            return;
        }
        CppType cpp = type.cppType();
        ClassType.Base base = type.base();
        entries.add("sizeof(" + cpp.spelling() + ")");
        if (base == null) {
            entries.add("0");
        } else if (type.is(Trait.VIRTUAL_BASE)) {
            entries.add(entry(Optional.of(TypeThunks.toVirtualBase(cpp, base.cppType())), type));
        } else {
            entries.add(computed(
                    row,
                    entries.size(),
                    "gatun::base_offset<" + CppType.spell(List.of(cpp, base.cppType())) + ">() + 1",
                    List.of()));
        }
        entries.add(
                type.is(Trait.INDESTRUCTIBLE)
                        ? "0"
                        : entry(Optional.of(TypeThunks.destroy(cpp, type.is(Trait.GLOBAL_NEW))), type));
        entries.add(forSubclasses(peer(type.name()).map(Peer::destroy), type.name(), type));
        entries.add(type.is(Trait.SHARES_FROM_THIS) ? entry(Optional.of(TypeThunks.shareFromThis(cpp)), type) : "0");
    }

    private void addMethod(Method method, MergedApi.Row row, List<String> entries) {
        Shortcuts.Shortcut shortcut = shortcuts.of(method).orElse(null);
        int slot = table.slot(row);
        if (shortcut instanceof Shortcuts.Getter(Access.Field field) && readsAsField(row, field)) {
            // If the compiler rejects the offset, the next attempt calls the getter after all.
            thunksOfId.put(LineIds.ofLayout(layoutOf(row)), List.of(layoutOf(row)));
            entries.add(computed(row, 0, "~" + MethodThunks.revealedOffset(slot), MethodThunks.reveal(field, slot)));
            return;
        }
        // What takes a shortcut calls nothing that could set errno.
        Method called = shortcut == null ? method : method.without(Method.Flag.SETS_ERRNO);
        if (shortcut != null || Sequences.isLeaf(method)) {
            IntStream.range(slot, slot + Table.slots(row)).forEach(lines::markCritical);
        }
        if (shortcut instanceof Shortcuts.Critical(boolean declared) && declared && Shortcuts.canLend(method)) {
            lines.markInPlace(slot);
        }
        entries.add(
                method.access() instanceof Access.Field field
                        ? MethodThunks.offset(field) + " + 1"
                        : method.is(Method.Flag.WATCHED)
                                ? watched(method)
                                : entry(MethodThunks.call(called, peer(method.owner())), method));
        Sequences.direct((Method) row.declaration()).ifPresent(direct -> addStride(direct, method, row));
        Sequences.keepOnly(method).ifPresent(second -> entries.add(entry(MethodThunks.call(second, Optional.empty()))));
        if (method.is(Method.Flag.EXTENSIBLE)) {
            entries.add(entry(MethodThunks.call(method.forSubclasses(), peer(method.owner()))));
        }
        if (method.overriding() != null) {
            entries.add(forSubclasses(
                    peer(method.owner()).flatMap(peer -> MethodThunks.superCall(method, peer.cppClass())),
                    method.owner(),
                    method));
        }
    }

    /** Has the size of a vector's elements take the place of a thunk, if they lie as the Java expects. */
    private void addStride(Sequences.Direct direct, Method method, MergedApi.Row row) {
        String vector = ((Instance) Objects.requireNonNull(method.receiver()))
                .cppClass()
                .spelling();
        String fits = switch (direct) {
            case Sequences.Direct.Size _ -> "true";
            case Sequences.Direct.Address _ ->
                method.result() instanceof Instance element
                        ? "gatun::holds<" + vector + ", " + element.cppClass().spelling() + ">()"
                        : "false";
            case Sequences.Direct.Get(int bytes) -> holdsNumbers(vector, bytes);
            case Sequences.Direct.Put(int bytes) -> holdsNumbers(vector, bytes);
        };
        thunksOfId.put(LineIds.ofLayout(layoutOf(row)), List.of(layoutOf(row)));
        computed(
                row,
                0,
                "gatun::stride_or<" + vector + ">(" + fits + ", " + TableLines.entry(table.slot(row)) + ")",
                List.of());
    }

    private static String holdsNumbers(String vector, int bytes) {
        return "gatun::holds_numbers<" + vector + ">(" + bytes + ")";
    }

    /** Another platform's method may be the one that Java is printed from, and have a wider result. */
    private boolean readsAsField(MergedApi.Row row, Access.Field field) {
        return !omitted.contains(layoutOf(row))
                && row.declaration() instanceof Method inJava
                && Shortcuts.getterBits(inJava).equals(OptionalInt.of(field.bits()));
    }

    private Optional<Peer> peer(String owner) {
        return peers.computeIfAbsent(owner, name -> {
            if (!(api.row(name).flatMap(this::implemented).orElse(null) instanceof ClassType type
                    && type.is(Trait.OVERRIDABLE))) {
                return Optional.empty();
            }
            List<MergedApi.Row> rows = api.overridable(name);
            Map<Integer, Method> overrides = new HashMap<>();
            for (int i = 0; i < rows.size(); i++) {
                if (implemented(rows.get(i)).orElse(null) instanceof Method method) {
                    overrides.put(i, method);
                }
            }
            return Optional.of(new Peer(type.cppType(), overrides));
        });
    }

    /** A subclass needs the type information and all the virtual methods of its base, which a library may not export. */
    private String watched(Method constructor) {
        String watched = entry(MethodThunks.call(constructor, Optional.empty()));
        String plain = entry(MethodThunks.unwatched(constructor), constructor);
        return watched.equals("0") ? plain : watched;
    }

    /** Where only Java subclasses have a peer, a class and its methods are available without one. */
    private String forSubclasses(Optional<Thunk> thunk, String owner, Declaration user) {
        return thunk.isPresent()
                        && api.inside(owner).stream()
                                .anyMatch(row ->
                                        row.declaration() instanceof Method method && method.is(Method.Flag.EXTENSIBLE))
                ? entry(thunk)
                : entry(thunk, user);
    }

    private String entry(Optional<Thunk> thunk, Declaration user) {
        thunk.ifPresent(each ->
                users.computeIfAbsent(each.name(), _ -> new ArrayList<>()).add(user));
        return entry(thunk);
    }

    private String entry(Optional<Thunk> thunk) {
        if (thunk.isEmpty()) {
            return "0";
        }
        String name = thunk.get().name();
        thunks.putIfAbsent(name, thunk.get());
        return omitted.contains(name) ? "0" : "(gatun::word) &" + name;
    }
}

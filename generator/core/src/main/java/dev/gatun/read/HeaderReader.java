package dev.gatun.read;

import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Inputs;
import dev.gatun.cache.Stamp;
import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.Bodies;
import dev.gatun.read.context.DeclarationsBuilder;
import dev.gatun.read.context.ErrnoUsers;
import dev.gatun.read.context.Guard;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.declarations.EnumReader;
import dev.gatun.read.declarations.MacroReader;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.probes.ProbingCompiler;
import dev.gatun.read.scopes.ClassReader;
import dev.gatun.read.scopes.SelectedDeclarations;
import dev.gatun.read.scopes.ViewDetector;
import dev.gatun.read.templates.ExplicitInstantiations;
import dev.gatun.read.templates.RequestedInstances;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.LayoutAnalysis;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.NameTable;
import dev.gatun.read.types.TypeReader;
import dev.gatun.read.types.TypedefHints;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.Directive;
import dev.gatun.request.Progress;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs the read stage: parses the headers, reads what they declare, and then every type that those declarations use.
 */
public final class HeaderReader {
    private HeaderReader() {}

    /**
     * What was read.
     *
     * @param compiler answers further questions, for as long as the work folder lasts
     * @param digest changes when a bound header does
     * @param inputs the fingerprint of all that the compiler was given, unless some of that changed meanwhile
     * @param oneUnit whether the headers define a variable or a function that is not inline. A shim of several files
     *     would then have a copy in each
     */
    public record Reading(
            Declarations declarations,
            TrialCompiler compiler,
            String digest,
            Optional<String> inputs,
            HeaderText text,
            Dialect dialect,
            boolean oneUnit,
            List<String> clashes) {}

    /** Calls {@code parsed} first, which may end the reading before its slow part. */
    public static Reading read(
            BindRequest request,
            Directives directives,
            KnownTypes known,
            Toolchain toolchain,
            Path work,
            Consumer<ParsedHeaders> parsed,
            Progress progress)
            throws IOException {
        Instant start = Inputs.start();
        try (ParsedHeaders headers = ParsedHeaders.of(request, toolchain, work)) {
            parsed.accept(headers);
            Path precompiled = work.resolve("headers.pch");
            headers.unit().save(precompiled);
            String digest = headers.boundFiles().digest();
            Optional<String> inputs = stamp(precompiled, request, headers, start);

            DeclarationsBuilder builder = new DeclarationsBuilder();
            Guard guard = new Guard(builder);
            // Under C++20, validation refuses a precompiled header that recorded its macros.
            Probes probes = new Probes(
                    work.resolve("probes.cpp"),
                    ParsedHeaders.with(
                            headers.arguments(),
                            "-xc++",
                            "-include-pch",
                            precompiled.toString(),
                            "-Xclang",
                            "-fno-validate-pch",
                            "-ferror-limit=0",
                            "-ftemplate-backtrace-limit=0"),
                    guard::later);
            TypeWorklist worklist = new TypeWorklist(builder, directives, known);
            TypeReader types = new TypeReader(nameTable(headers, guard), TypedefHints.NONE);
            ReadContext context = new ReadContext(
                    headers.boundFiles(),
                    probes,
                    guard,
                    builder,
                    worklist,
                    directives,
                    known,
                    new Bodies(
                            headers::definitionInC,
                            new LayoutAnalysis(types, directives),
                            new LayoutAnalysis(new TypeReader(new NameTable(), TypedefHints.NONE), directives)),
                    new HashSet<>(),
                    new HashSet<>(),
                    new ErrnoUsers(),
                    !request.libraries().isEmpty() || !request.sources().isEmpty(),
                    request.options().forJavaCpp());

            for (Directive option : directives.all(Directive.Kind.NOT_CARRIED_OVER)) {
                builder.unbound(
                        Origin.PRESET,
                        option.cppName(),
                        Unbound.Reason.PRESET,
                        option.values().getFirst());
            }
            headers.view().unbound().forEach(builder::unbound);
            TemplateReader templates = new TemplateReader(context, types);

            SelectedDeclarations selected = new SelectedDeclarations(context, types, templates);
            readHeaders(headers, context, types, templates, selected);
            followTypes(
                    context, types, templates, selected, () -> LinkedNames.ofInstances(request, toolchain), progress);
            TrialCompiler compiler = new ProbingCompiler(probes, progress);
            if (probes.mayHaveHiddenFailures()) {
                dropFailedInstances(builder, compiler);
            }
            return new Reading(
                    builder.build(
                            types.nameTable(),
                            PublicFunctions.of(headers.bound(), new NameReader(types), directives, guard),
                            headers.boundFiles().depths()),
                    compiler,
                    digest,
                    inputs,
                    new HeaderText(work.resolve("headers.hpp"), headers.arguments(), Stamp.of(precompiled)),
                    headers.view().dialect(),
                    headers.view().dialect() != Dialect.C_TRANSLATED
                            && headers.bound().anyMatch(HeaderReader::needsOneUnit),
                    headers.view().clashes());
        }
    }

    private static Optional<String> stamp(Path precompiled, BindRequest request, ParsedHeaders headers, Instant start)
            throws IOException {
        Path work = precompiled.toAbsolutePath().resolveSibling("");
        // The generated file that includes the headers has their names.
        List<Path> read = Stream.concat(
                        headers.boundFiles().included().stream().map(Path::of), Stream.of(work.resolve("headers.hpp")))
                .toList();
        Inputs inputs = Inputs.of(read, headers.arguments(), List.of());
        Fingerprint settings = new Fingerprint().add(request.standard());
        headers.arguments().stream().filter(word -> word.startsWith("-D")).forEach(settings::add);
        String fingerprint = settings.finish();
        String anywhere = fingerprint + inputs.without(read.getLast()::equals).fingerprintAnywhere();
        return Stamp.of(precompiled).write(fingerprint, inputs, start, work) ? Optional.of(anywhere) : Optional.empty();
    }

    private static void readHeaders(
            ParsedHeaders headers,
            ReadContext context,
            TypeReader types,
            TemplateReader templates,
            SelectedDeclarations reader)
            throws IOException {
        MacroReader macros = new MacroReader(context, types, headers.topLevel());
        headers.bound().forEach(cursor -> context.guard().declaration(cursor, () -> reader.add(cursor)));
        headers.declarations().stream()
                .filter(cursor -> cursor.kind() == CursorKind.ENUM && context.wantsOnlyConstantsBeside(cursor))
                .forEach(cursor -> context.guard()
                        .declaration(
                                cursor,
                                () -> new NameReader(types)
                                        .nameOf(cursor)
                                        .ifPresent(place -> new EnumReader(context, types).addUnnamed(cursor, place))));
        macros.readAll(headers.bound().toList(), headers.declarations());
        var explicit = new ExplicitInstantiations(context, templates);
        for (String file : headers.boundFiles().files()) {
            if (headers.view().dialect() != Dialect.C_TRANSLATED && ExplicitInstantiations.mayHold(Path.of(file))) {
                explicit.find(headers.unit().tokens(file));
            }
        }
    }

    /** Reads what the declarations reach, and what that reaches, until a round asks nothing. */
    private static void followTypes(
            ReadContext context,
            TypeReader types,
            TemplateReader templates,
            SelectedDeclarations selected,
            Supplier<List<String>> exported,
            Progress progress) {
        ClassReader classes = new ClassReader(context, types, templates);
        ViewDetector views = new ViewDetector(context.builder(), context.worklist(), context.guard());
        RequestedInstances requested = new RequestedInstances(context, types, templates);
        context.directives()
                .all(Directive.Kind.INSTANTIATE)
                .forEach(directive -> context.guard()
                        .declaration(Origin.PRESET, directive.cppName(), () -> requested.add(directive.cppName())));
        do {
            progress.update("found " + context.builder().classes().size() + " classes");
            requested.advance();
            views.advance();
            templates.advance();
            for (TypeWorklist.Item found : context.worklist().takeUnread()) {
                if (found.type().kind() == Named.Kind.ENUM) {
                    context.guard()
                            .type(found.type(), () -> new EnumReader(context, types).ask(found.type(), found.chain()));
                } else {
                    context.guard().type(found.type(), () -> classes.ask(found));
                }
            }
        } while (context.probes().round()
                || selected.advance()
                || templates.askForExported(exported, requested)
                || templates.askForDefaulted()
                || templates.askForGuessed());
        requested.requireAllFound();
        templates.report();
        context.worklist().budget().report(context.builder());
    }

    /**
     * Makes opaque each class that does not really compile. After reporting a failed instantiation once, clang treats
     * the class as complete, so a later probe may have passed a class that holds it or extends it.
     */
    private static void dropFailedInstances(DeclarationsBuilder builder, TrialCompiler compiler) {
        Map<TrialCompiler.Snippet, CppClass> sizes = new LinkedHashMap<>();
        for (CppClass read : builder.classes().values()) {
            if (read.is(CppClass.Trait.COMPLETE) && read.type().spelling().contains("<")) {
                sizes.put(
                        new TrialCompiler.Snippet("return sizeof(" + read.type().spelling() + ");", List.of()), read);
            }
        }
        Map<TrialCompiler.Snippet, String> errors = compiler.errors(sizes.keySet());
        sizes.forEach((size, read) -> {
            String error = errors.get(size);
            if (error != null) {
                builder.makeOpaque(read);
                builder.unbound(
                        read.origin(),
                        "the members of " + read.type().display(),
                        Unbound.Reason.DOES_NOT_COMPILE,
                        error);
            }
        });
    }

    /** Notes what the 64-bit typedefs stand for on the target, and which functions and variables may hide a type. */
    private static NameTable nameTable(ParsedHeaders headers, Guard guard) {
        NameTable nameTable = new NameTable();
        NameReader names = new NameReader(new TypeReader(nameTable, TypedefHints.NONE));
        Map<String, Builtin> typedefs =
                Map.of("gatun_int64", Builtin.INT64, "gatun_size", Builtin.SIZE, "gatun_uint64", Builtin.UINT64);
        for (Cursor cursor : headers.declarations()) {
            if (cursor.kind() == CursorKind.TYPEDEF && typedefs.containsKey(cursor.name())) {
                nameTable.guesses().putIfAbsent(cursor.aliasedType().canonical().kind(), typedefs.get(cursor.name()));
            }
        }
        for (Cursor cursor : headers.declarations()) {
            if (List.of(CursorKind.FUNCTION, CursorKind.VARIABLE).contains(cursor.kind())
                    && !cursor.parent().kind().isRecord()) {
                guard.declaration(
                        cursor,
                        () -> names.nameOf(cursor)
                                .ifPresent(name -> nameTable.hiding().add(name.generic())));
            }
        }
        return nameTable;
    }

    private static boolean needsOneUnit(Cursor cursor) {
        if (!cursor.is(Cursor.Is.DEFINITION)) {
            return false;
        }
        if (cursor.kind() == CursorKind.VARIABLE) {
            return !(cursor.hasInternalLinkage() && cursor.type().canonical().isConst())
                    && cursor.tokens().stream()
                            .noneMatch(token ->
                                    Set.of("inline", "constexpr", "template").contains(token.text()));
        }
        return cursor.kind().isFunction()
                && !cursor.is(Cursor.Is.INLINE)
                && !cursor.pattern().exists()
                && cursor.parent().kind() != CursorKind.CLASS_TEMPLATE;
    }
}

package dev.gatun.shim;

import static dev.gatun.request.Lists.union;

import dev.gatun.build.Folders;
import dev.gatun.build.NativeFiles;
import dev.gatun.build.Sdk;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.stub.StubBuilder;
import dev.gatun.stub.StubSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a shim against stubs, so that a Java call which would reach one throws. */
record StubbedBuild(BindRequest request, Sdk sdk, Path work, Reporter reporter) {
    Natives build(ShimInput input, List<Api> inherited, List<OptionalLibrary> stubbed) throws IOException {
        // A stub of an earlier build must not stay on the link path.
        Folders.delete(folder());
        return input.api().platforms().contains(request.classifier())
                ? withHeaders(input, inherited, stubbed)
                : withoutHeaders(input.api(), stubbed);
    }

    /** The shim's table is empty, so it needs no stub. They are in the jar for native programs. */
    private Natives withoutHeaders(Api api, List<OptionalLibrary> stubbed) throws IOException {
        BindRequest bare = request.compiling(List.of(), List.of(), List.of()).linking(List.of(), List.of());
        List<Path> stubs = new ArrayList<>();
        for (OptionalLibrary library : stubbed) {
            if (library.isOwn() && library.isWholeBinding() && library.isSeparate()) {
                StubBuilder builder = builder(bare, library);
                stubs.add(builder.link(builder.fromApi(api), folder()));
            }
        }
        Api.Reading nothing = new Api.Reading(request.classifier(), "", Api.Reading.REVISION, Dialect.CPP, true);
        Api empty = api.withReadings(union(api.readings(), List.of(nothing)));
        ShimBuilder.Built shim = ShimBuilder.build(new ShimInput(empty, Optional.empty()), bare, sdk, work, reporter);
        return new Natives(
                shim.unavailable(),
                new NativeFiles(shim.libraries(), stubs, notes(union(stubs, shim.libraries()), Set.of())));
    }

    private Natives withHeaders(ShimInput input, List<Api> inherited, List<OptionalLibrary> stubbed)
            throws IOException {
        List<String> names = stubbed.stream()
                .filter(OptionalLibrary::isSeparate)
                .map(OptionalLibrary::name)
                .toList();
        // A stubbed class may have its base in one of the real libraries.
        BindRequest real = request.linking(
                request.libraryPath(),
                request.libraries().stream()
                        .filter(name -> !names.contains(name))
                        .toList());
        List<Path> stubs = new ArrayList<>();
        List<Path> sources = new ArrayList<>(request.sources());
        Set<String> silent = new TreeSet<>();
        for (OptionalLibrary library : stubbed) {
            StubBuilder builder = builder(real, library);
            StubSources made = library.isOwn() || !library.isWholeBinding()
                    ? builder.fromHeaders()
                    : builder.fromApi(inherited.stream()
                            .filter(other -> other.globalClass().equals(library.inheritedFrom()))
                            .findFirst()
                            .orElseThrow());
            silent.addAll(made.silent());
            if (library.isSeparate()) {
                stubs.add(builder.link(made, folder()));
            } else {
                sources.addAll(made.files());
            }
        }
        BindRequest whole = request.compiling(request.headers(), sources, request.includePath())
                .linking(
                        stubs.isEmpty() ? request.libraryPath() : union(List.of(folder()), request.libraryPath()),
                        union(request.libraries(), names));
        Set<String> refused = input.api().entries().stream()
                .map(Api.Entry::declaration)
                .filter(declaration -> isOneOf(silent, declaration))
                .map(Declaration::cppName)
                .collect(Collectors.toCollection(TreeSet::new));
        ShimBuilder.Built shim = ShimBuilder.build(input.withStubbed(refused), whole, sdk, work, reporter);
        if (stubs.size() < stubbed.size()) {
            stubs.add(shim.libraries().getLast());
        }
        return new Natives(
                shim.unavailable(),
                new NativeFiles(shim.libraries(), List.of(), notes(stubs, refused)).opening(shim.opened()));
    }

    private static boolean isOneOf(Set<String> names, Declaration declaration) {
        String cppName = declaration.cppName();
        return declaration instanceof Method && names.contains(cppName.replaceFirst("(?<!operator)\\(.*", ""));
    }

    private static List<String> notes(List<Path> stubs, Set<String> refused) {
        return Stream.concat(
                        stubs.stream().map(stub -> "stub " + stub.getFileName()),
                        refused.stream().map(cppName -> "stubbed " + cppName.replaceAll("\\s", " ")))
                .toList();
    }

    private StubBuilder builder(BindRequest flags, OptionalLibrary library) {
        String name = library.isSeparate()
                ? library.name()
                : "part-%08x".formatted(library.headers().hashCode());
        return new StubBuilder(flags, library, work.resolve("stub-" + name), reporter);
    }

    private Path folder() {
        return work.resolve("stubs");
    }
}

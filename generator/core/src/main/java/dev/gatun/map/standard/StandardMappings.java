package dev.gatun.map.standard;

import dev.gatun.map.types.TypeMapping;
import dev.gatun.map.types.TypeRegistry;
import java.util.List;

/** The list of the standard library's kinds of type. */
public final class StandardMappings {
    private static final List<TypeMapping> ALL = List.of(
            new AnyMapping(),
            new ArrayMapping(),
            new ChronoMapping(),
            new FileMapping(),
            new FunctionMapping(),
            new FutureMapping(),
            new InitializerListMapping(),
            new IteratorMapping(),
            new MapMapping(),
            new NulloptMapping(),
            new OptionalMapping(),
            new OrderingMapping(),
            new PathMapping(),
            new ReferenceWrapperMapping(),
            new SequenceMapping(),
            new SetMapping(),
            new SmartPointerMapping(),
            new SpanMapping(),
            new StreamMapping(),
            new StringMapping(),
            new TupleMapping(),
            new VariantMapping(),
            new WideStringMapping());

    private StandardMappings() {}

    public static TypeRegistry registry() {
        return new TypeRegistry(ALL);
    }
}

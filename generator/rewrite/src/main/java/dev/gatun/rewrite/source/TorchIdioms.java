package dev.gatun.rewrite.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;

/** What JavaCPP's preset for PyTorch adds by hand, or gets by instantiating templates. */
final class TorchIdioms {
    /** Gatun's loaders take a Java dataset, so one of C++'s goes behind one. */
    private static final String FORWARDING_DATASET = """
            new JavaDataset() {
                final MNIST source = $0;

                @Override
                public Example get(long index) {
                    return source.get(index);
                }

                @Override
                public Optional<Long> size() {
                    return source.size();
                }
            }.map($1)""";

    private TorchIdioms() {}

    static Optional<Expression> of(J.MethodInvocation tree, Site site) {
        return site.call(tree).filter(TorchIdioms::isTorch).flatMap(call -> {
            String called = site.nameOf(call.receiver()) + "." + call.name();
            if (called.equals("Tensor.create")) {
                return tensor(call, site);
            }
            if (called.equals("MNIST.map")
                    && call.select() != null
                    && call.overloads().isEmpty()) {
                List.of("JavaDataset", "MNIST", "Example", "Optional")
                        .forEach(type -> site.move().write(call.library(), type));
                String indent = site.cursor()
                        .firstEnclosingOrThrow(J.Block.class)
                        .getStatements()
                        .get(0)
                        .getPrefix()
                        .getIndent();
                return Optional.of(site.write(
                        FORWARDING_DATASET.replaceAll("\n(?!\n)", "\n" + indent),
                        call.select(),
                        call.arguments().get(0)));
            }
            return Optional.empty();
        });
    }

    static Optional<Expression> ofConstructor(Call call, Site site) {
        if (!isTorch(call)
                || !site.nameOf(call.receiver()).equals("ExampleDataLoader")
                || call.arguments().size() != 3) {
            return Optional.empty();
        }
        List<Expression> arguments = new ArrayList<>(call.arguments());
        // The default sampler, and the only way to get it, since a collated dataset does not tell its size.
        if (arguments.get(1) instanceof J.NewClass sampler
                && site.nameOf(sampler.getType()).equals("RandomSampler")
                && sampler.getArguments().size() == 1
                && isSizeOf(arguments.get(0), sampler.getArguments().get(0))) {
            arguments.remove(1);
        }
        return function("make_data_loader", call, site)
                .map(name -> site.write(name + "(" + Snippet.list(arguments.size()) + ")", arguments));
    }

    private static boolean isSizeOf(Expression dataset, Expression size) {
        return size instanceof J.MethodInvocation get
                && get.getSimpleName().equals("get")
                && get.getSelect() instanceof J.MethodInvocation optional
                && optional.getSimpleName().equals("size")
                && Retyped.keyOf(dataset).isPresent()
                && Retyped.keyOf(dataset).equals(Retyped.keyOf(optional.getSelect()));
    }

    /** Bytes are left out, since the two differ on their sign. */
    private static Optional<Expression> tensor(Call call, Site site) {
        String values = site.nameOf(call.old().getParameterTypes().get(0));
        if (!values.matches("(float|double|long|int)\\[]")) {
            site.note("For Tensor.create, write tensor(values, shape).to(type) with an array of int or float.");
            return Optional.empty();
        }
        String list = Snippet.list(call.arguments().size());
        boolean isSpread = call.old().getParameterTypes().size() == 1 && OldTypes.spreads(call.old(), call.arguments());
        return function("tensor", call, site)
                .map(name -> site.write(
                        name + "(" + (isSpread ? "new " + values + " {" + list + "}" : list) + ")", call.arguments()));
    }

    private static Optional<String> function(String name, Call call, Site site) {
        return call.library().globalsWith(name).stream()
                .findFirst()
                .map(torch -> site.move().imports().member(torch, name));
    }

    private static boolean isTorch(Call call) {
        return call.receiver().getPackageName().equals("org.bytedeco.pytorch");
    }
}

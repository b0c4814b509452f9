package dev.gatun.map.members;

import dev.gatun.cpp.Unbound;
import dev.gatun.map.callables.Unmappable;
import java.util.Map;

/** The Java names of operators, which are JavaCPP's. */
final class Operators {
    private static final Map<String, String> ARITHMETIC = Map.of(
            "+",
            "add",
            "-",
            "subtract",
            "*",
            "multiply",
            "/",
            "divide",
            "%",
            "mod",
            "&",
            "and",
            "|",
            "or",
            "^",
            "xor",
            "<<",
            "shiftLeft",
            ">>",
            "shiftRight");

    private Operators() {}

    /** Returns the name for a symbol with that many operands; {@code hasNot} if {@code !} applies to them too. */
    static String name(String symbol, int operands, boolean hasNot) throws Unmappable {
        if (symbol.equals("&") && operands == 1) {
            throw new Unmappable(Unbound.Reason.NO_JAVA_FORM, "a Java object is its own address");
        }
        if ((symbol.equals("++") || symbol.equals("--")) && operands == 2) {
            throw new Unmappable(Unbound.Reason.NO_JAVA_FORM, "only the prefix form is bound");
        }
        String arithmetic = ARITHMETIC.get(symbol);
        if (arithmetic != null) {
            return arithmetic;
        }
        return switch (symbol) {
            case "==" -> "equals";
            case "!=" -> "notEquals";
            case "<" -> "lessThan";
            case ">" -> "greaterThan";
            case "<=" -> "lessThanEquals";
            case ">=" -> "greaterThanEquals";
            case "<=>" -> "compareTo";
            case "[]" -> "get";
            case "()" -> "apply";
            case "=" -> "put";
            case "->" -> "access";
            case "!" -> "not";
            case "~" -> hasNot ? "complement" : "not";
            case "&&" -> "logicalAnd";
            case "||" -> "logicalOr";
            case "++" -> "increment";
            case "--" -> "decrement";
            default -> {
                String simple = symbol.endsWith("=") ? ARITHMETIC.get(symbol.substring(0, symbol.length() - 1)) : null;
                if (simple == null) {
                    throw new Unmappable(Unbound.Reason.NO_JAVA_FORM, "Java has no use for this operator");
                }
                yield simple + "Put";
            }
        };
    }
}

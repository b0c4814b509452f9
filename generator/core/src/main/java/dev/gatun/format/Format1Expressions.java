package dev.gatun.format;

import dev.gatun.cpp.Spellings;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses the C++ text by which format 1 says what a thunk evaluates, such as {@code @this.put(@0)}. It is no parser of
 * C++: it knows the shapes that the one release of format 1 wrote, and takes them apart from the right, since names
 * hold anything and argument lists do not.
 *
 * @param inClass whether the method is a static one of a class, so that a qualified name is that of a member
 */
record Format1Expressions(boolean inClass) {
    private static final Pattern LEAF = Pattern.compile("@this|@?\\d{1,18}");
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*) = (@\\d+)");
    private static final Pattern PRINTED =
            Pattern.compile("gatun::printed\\(\\[&]\\(std::ostream& gatun_out\\) \\{ (.*)\\(gatun_out, @this\\); }\\)");
    private static final Pattern PROTECTED = Pattern.compile("\\[]\\((.*?)\\* gatun_o\\) .*\\(@this\\)\\)\\)->(.*)");
    private static final Pattern CAST = Pattern.compile("(static|dynamic)_cast<(.*)>");
    private static final Pattern NEW = Pattern.compile("(::)?new (.*)");
    private static final Pattern MEMBER = Pattern.compile("(@this|.*\\(@this\\))\\.(.*)");
    private static final Pattern OPERATOR = Pattern.compile("operator\\b");

    Expression parse(String text) {
        if (LEAF.matcher(text).matches()) {
            return text.equals("@this")
                    ? Expression.self()
                    : text.startsWith("@")
                            ? Expression.argument(Integer.parseInt(text.substring(1)))
                            : new Expression.Literal(Long.parseLong(text));
        }
        Matcher printed = PRINTED.matcher(text);
        if (printed.matches()) {
            return new Expression.Printed(name(printed.group(1)));
        }
        Matcher assignment = ASSIGNMENT.matcher(text);
        if (assignment.matches()) {
            return parse(assignment.group(1)).assign(parse(assignment.group(2)));
        }
        if (text.endsWith(" != 0")) {
            // The result is a boolean, whose conversion does the same.
            return parse(text.substring(0, text.length() - " != 0".length()));
        }
        if (text.startsWith("&")) {
            return new Expression.AddressOf(parse(text.substring(1)));
        }
        if (text.endsWith("]")) {
            int open = opening(text, '[', ']');
            return new Expression.Index(parse(text.substring(0, open)), parse(inside(text, open)));
        }
        int open = text.endsWith(")") ? opening(text, '(', ')') : 0;
        return open == 0
                ? name(text)
                : call(
                        text.substring(0, open),
                        split(inside(text, open), ", ").stream()
                                .map(this::parse)
                                .toList());
    }

    private Expression call(String callee, List<Expression> arguments) {
        Matcher made = NEW.matcher(callee);
        if (made.matches()) {
            return made.group(2).equals("@peer")
                    ? new Expression.NewPeer(arguments)
                    : new Expression.New(Spellings.parse(made.group(2)), made.group(1) != null, arguments);
        }
        Matcher cast = CAST.matcher(callee);
        return cast.matches() && arguments.size() == 1 && !callee.contains("@")
                ? new Expression.Cast(
                        cast.group(1).equals("dynamic"), Spellings.parse(cast.group(2)), arguments.getFirst())
                : new Expression.Call(name(callee), arguments);
    }

    /** Parses what names a function or a variable. */
    private Expression name(String text) {
        if (text.startsWith("(") && text.endsWith(")")) {
            return new Expression.Parenthesized(name(inside(text, 0)));
        }
        Matcher opened = PROTECTED.matcher(text);
        if (opened.matches()) {
            return new Expression.ProtectedMember(Spellings.parse(opened.group(1)), identifier(opened.group(2), " <"));
        }
        Matcher member = MEMBER.matcher(text);
        if (member.matches()) {
            return new Expression.Member(parse(member.group(1)), identifier(member.group(2), " <"));
        }
        List<String> path = split(text, "::");
        if (path.isEmpty()) {
            throw new IllegalArgumentException("expected the name of a function");
        }
        List<String> scope = path.subList(0, path.size() - 1);
        if (scope.equals(List.of("gatun"))) {
            return new Expression.Support("", identifier(path.getLast(), "<"));
        }
        if (scope.equals(List.of("std"))) {
            return new Expression.Global(List.of("std"), identifier(path.getLast(), "<"));
        }
        Identifier name = identifier(path.getLast(), " <");
        if (scope.isEmpty()) {
            return new Expression.Unqualified(name);
        }
        return inClass
                ? new Expression.StaticMember(Spellings.parse(String.join("::", scope)), name)
                : new Expression.Global(List.copyOf(scope.subList(1, scope.size())), name);
    }

    private static Identifier identifier(String text, String beforeArguments) {
        int open = text.indexOf(beforeArguments);
        if (open < 0 || !text.endsWith(">")) {
            return Identifier.of(text);
        }
        String arguments = text.substring(open + beforeArguments.length(), text.length() - 1);
        return new Identifier(
                text.substring(0, open),
                split(arguments, ", ").stream().map(Spellings::parse).toList());
    }

    /** Splits at a separator outside brackets. An operator's name runs to the end, since it may be any bracket. */
    private static List<String> split(String text, String separator) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            if (at == start && OPERATOR.matcher(text).region(at, text.length()).lookingAt()) {
                break;
            }
            depth += "<([".indexOf(text.charAt(at)) >= 0 ? 1 : ">)]".indexOf(text.charAt(at)) >= 0 ? -1 : 0;
            if (depth == 0 && at >= start && text.startsWith(separator, at)) {
                parts.add(text.substring(start, at));
                start = at + separator.length();
            }
        }
        if (!text.isEmpty()) {
            parts.add(text.substring(start));
        }
        return parts;
    }

    /** Returns the place of the bracket that the last character closes. */
    private static int opening(String text, char open, char close) {
        int depth = 0;
        for (int at = text.length() - 1; at >= 0; at--) {
            depth += text.charAt(at) == close ? 1 : text.charAt(at) == open ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        throw new IllegalArgumentException("the brackets of " + text + " do not match");
    }

    private static String inside(String text, int open) {
        return text.substring(open + 1, text.length() - 1);
    }
}

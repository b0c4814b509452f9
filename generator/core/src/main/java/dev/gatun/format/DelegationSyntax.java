package dev.gatun.format;

import static dev.gatun.format.Tokens.line;
import static dev.gatun.format.Tokens.quoted;
import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;
import static dev.gatun.format.Tokens.when;

import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Argument;
import dev.gatun.model.Delegation.Check;
import dev.gatun.model.Delegation.Message;
import java.util.List;

/** What follows {@code calls} in the head of a method in Java style. */
final class DelegationSyntax {
    private DelegationSyntax() {}

    static String write(Delegation delegation) {
        Check check = delegation.check();
        return line(
                quoted(delegation.target()),
                term(
                        "",
                        delegation.arguments().stream()
                                .map(each -> line(
                                        Vocabulary.USE.word(each.use()),
                                        when(each.use().isLength(), "" + each.of())))
                                .toArray(String[]::new)),
                when(delegation.returnsResult(), "result"),
                check == null ? "" : write(check));
    }

    private static String write(Check check) {
        Message message = check.message();
        return line(
                "success",
                Vocabulary.SUCCESS.word(check.success()),
                when(
                        !check.values().isEmpty(),
                        term("", check.values().stream().map(String::valueOf).toArray(String[]::new))),
                when(!check.test().isEmpty(), "by " + quoted(check.test())),
                check.type() == null ? "" : "throws " + token(Vocabulary.of(check.type())),
                message == null
                        ? ""
                        : line("message", quoted(message.function()), "" + message.argument(), quoted(message.field())),
                when(!check.release().isEmpty(), "release " + quoted(check.release())));
    }

    static Delegation read(Tokens in) {
        return new Delegation(
                in.text(), in.list(() -> argument(in)), in.accept("result"), in.accept("success") ? check(in) : null);
    }

    private static Argument argument(Tokens in) {
        Delegation.Use use = Vocabulary.USE.read(in);
        return use.isLength() ? new Argument(use, in.smallNumber()) : new Argument(use);
    }

    private static Check check(Tokens in) {
        return new Check(
                Vocabulary.SUCCESS.read(in),
                in.sees('(') ? in.list(in::number) : List.of(),
                in.accept("by") ? in.text() : "",
                in.accept("throws") ? Vocabulary.className(in.text()) : null,
                in.accept("message") ? new Message(in.text(), (int) in.number(), in.text()) : null,
                in.accept("release") ? in.text() : "");
    }
}

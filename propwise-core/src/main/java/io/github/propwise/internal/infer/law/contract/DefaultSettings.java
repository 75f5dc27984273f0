package io.github.propwise.internal.infer.law.contract;

import io.github.propwise.internal.infer.law.Condition;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.law.Support;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.infer.law.rule.MethodUnderTest;
import io.github.propwise.internal.infer.law.rule.Rule;
import io.github.propwise.internal.infer.purity.PurityVerdict;
import io.github.propwise.internal.read.javadoc.Cue;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.model.Effect;
import io.github.propwise.model.Evidence;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A result is the same under another default locale or time zone, unless the method says that it is not. */
public final class DefaultSettings implements Rule {
    private static final LawKind KIND = LawKind.of("default-independence", LawKind.Trait.SURE_ON_VALID_INPUTS);

    /** Types that stand for a moment, which cannot be shown or read as a date without a zone. */
    private static final Pattern MOMENT = Pattern.compile(
            "java\\.util\\.(?:Date|\\w*Calendar|TimeZone)|java\\.sql\\..*|java\\.time\\.(?:Instant|Zone\\w+|Offset\\w+|Clock)|long");

    /** Methods named like these JDK methods are expected to follow the default locale, as those do. */
    private static final Pattern AS_THE_JDK = Pattern.compile("(?i)(?:to)?(?:upper|lower)case|format|printf");

    private record Setting(String label, String type, String usual, String other, Cue mention) {}

    /** Turkish has a dotless i and a decimal comma. */
    private static final Setting LOCALE = new Setting(
            "locale",
            "java.util.Locale",
            "java.util.Locale.ENGLISH",
            "java.util.Locale.forLanguageTag(\"tr\")",
            Cue.LOCALE);

    /** Sao Paulo used to skip midnight when summer time began. */
    private static final Setting ZONE = new Setting(
            "time zone",
            "java.util.TimeZone",
            "java.util.TimeZone.getTimeZone(\"UTC\")",
            "java.util.TimeZone.getTimeZone(\"America/Sao_Paulo\")",
            Cue.TIME_ZONE);

    @Override
    public void infer(MethodUnderTest target) {
        MethodInfo method = target.method();
        PurityVerdict verdict = target.owner.effects.purities().of(method);
        // The method must be repeatable. A toString is for people to read, so it may follow the locale.
        if (!target.isQuery()
                || !target.owner.effects.isRepeatable(verdict)
                || verdict.has(Effect.Kind.CLOCK)
                || verdict.has(Effect.Kind.STATIC_STATE)
                || !verdict.unresolvedCalls().isEmpty()
                || method.name().equals("toString")
                || AS_THE_JDK.matcher(method.name()).matches()) {
            return;
        }
        boolean moments = Stream.concat(Stream.of(target.result()), target.operation.parameterTypes().stream())
                .anyMatch(it -> MOMENT.matcher(it.unboxed().erasure()).matches());
        if (verdict.usesDefaultLocale()) {
            propose(target, LOCALE);
        }
        // An object of the module may only keep the zone, as a setting.
        if (verdict.usesDefaultZone()
                && !moments
                && method.isStatic()
                && target.program.outsideJdk(target.result()) == null) {
            propose(target, ZONE);
        }
    }

    private static void propose(MethodUnderTest target, Setting setting) {
        Cue mention = setting.mention;
        Sameness seen = target.resultSnapshot().orElse(null);
        if (seen == null
                || mention.isIn(target.method().id())
                || target.contract().has(mention)
                || mention.isDocumented(target.owner.type)) {
            return;
        }
        String f = target.name();
        String claim = f + " gives the same under any default " + setting.label;
        Support support =
                new Support(Evidence.STRUCTURE, "it reads the default " + setting.label + ", and does not say so");
        String name = f + "IgnoresTheDefault" + Types.word(JavaType.declared(setting.type));
        target.propose(KIND, name, claim, support, Input.Range.FINITE, s -> {
            // This call only tells whether the input is valid.
            s.result("result", target.operation);
            Expr saved = s.then().let("saved", JavaType.declared(setting.type), setting.type + ".getDefault()");
            Function<String, Expr> set =
                    value -> Expr.of(JavaType.Primitive.VOID, setting.type + ".setDefault(" + value + ")", saved);
            Expr usual = s.bracketed("usual", set.apply(setting.usual), s.call(target.operation), set.apply("#0"));
            Expr again = s.bracketed("again", set.apply(setting.usual), s.call(target.operation), set.apply("#0"));
            Expr other = s.bracketed("other", set.apply(setting.other), s.call(target.operation), set.apply("#0"));
            Expr usualSeen = s.snapshot("usualSeen", seen, usual);
            Expr otherSeen = s.snapshot("otherSeen", seen, other);
            // Compare only if two calls agree under one setting, which they do not when the result has an identity
            // hash.
            s.when(
                    Condition.same(usualSeen, s.snapshot("againSeen", seen, again)),
                    () -> s.same(claim + seen.note(), usualSeen, otherSeen));
        });
    }
}

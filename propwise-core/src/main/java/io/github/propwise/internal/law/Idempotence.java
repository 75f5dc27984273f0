package io.github.propwise.internal.law;

import io.github.propwise.model.Evidence;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Doing it twice is doing it once; and for a binary operation, combining a value with itself gives that value. */
final class Idempotence implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        Operation.Slot data = site.data();
        if (data == null) {
            return;
        }
        Site.Operands operands = site.closedOperands();
        Support absorbs = operands == null ? null : site.support("absorption", data, site.words.size() == 1);
        Support support = absorbs != null ? absorbs : unary(site, data);
        Sameness sameness = support == null ? null : Sameness.ofNumbers(site.program, site.result());
        if (support == null || sameness == null) {
            return;
        }
        String f = site.name();
        if (operands != null && absorbs != null) {
            found.accept(site.law(
                    "idempotence",
                    f + "OfAValueWithItselfIsThatValue",
                    f + "(a, a) == a",
                    support,
                    Input.Range.ANY,
                    s -> {
                        Expr a = s.input("a", data.type());
                        Expr result = s.result("result", site.operation, operands.of(a, a));
                        s.then().same(sameness, f + " of a value with itself is that value", a, result);
                    }));
            return;
        }
        found.accept(site.law(
                "idempotence",
                f + "IsIdempotent",
                f + "(" + f + "(x)) == " + f + "(x)",
                support,
                Input.Range.ANY,
                s -> {
                    Expr once = s.result("once", site.operation, Map.of());
                    Expr twice = s.result("twice", site.operation, Map.of(data, once));
                    s.then().same(sameness, "a second " + f + " changes nothing", once, twice);
                }));
    }

    private static @Nullable Support unary(Site site, Operation.Slot data) {
        // Removing by position takes another element each time.
        boolean byPosition = site.words.get(0).equals("remove")
                && site.operation.parameters().stream()
                        .anyMatch(it -> it.name().matches("(?i).*(?:index|indices|pos).*"));
        Support support = site.support("idempotence", data, !byPosition);
        if (support != null) {
            return support;
        }
        if (data.isReceiver()
                && site.words.size() > 1
                && site.words.get(0).equals("with")
                && site.operation.parameters().size() == 1) {
            boolean accumulates =
                    site.words.stream().anyMatch(it -> it.matches("add(?:ed|itional)?|extra|another|more|appended"));
            return accumulates ? null : new Support(Evidence.NAME, "a wither sets a value");
        }
        // With nothing to say what to remove, a method such as deleteWhitespace removes all of a kind.
        boolean ofAKind = site.operation.parameters().size() == 1
                && !data.isReceiver()
                && site.words.size() > 1
                && site.words.stream().noneMatch(it -> it.matches("first|last|one|prefix|suffix|extension|start|end"));
        return ofAKind ? site.byName("erasure") : null;
    }
}

package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.model.Evidence;
import java.util.Map;
import java.util.function.Consumer;

/** A greater argument never gives a smaller result. */
final class Monotonicity implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        if (site.operation.parameters().isEmpty() || !Types.isNumber(site.result())) {
            return;
        }
        Operation.Slot data = site.operation.slot(0);
        boolean named = site.words.stream().noneMatch(word -> word.matches("div|mod|divide"));
        Support support = Types.isNumber(data.type()) ? site.support("monotonicity", data, named) : null;
        if (support == null) {
            return;
        }
        String f = site.name();
        String statement = "a <= b implies " + f + "(a) <= " + f + "(b)";
        Input.Range range = support.evidence() == Evidence.NAME ? Input.Range.SMALL : Input.Range.FINITE;
        found.accept(site.law("monotonicity", f + "KeepsOrder", statement, support, range, s -> {
            Expr a = s.input("a", data.type());
            Expr b = s.input("b", data.type());
            Expr fromA = s.result("fromA", site.operation, Map.of(data, a));
            Expr fromB = s.result("fromB", site.operation, Map.of(data, b));
            s.then()
                    .holds(
                            f + " keeps the order of its arguments",
                            "!(" + less(data.type(), 0, 1) + " && " + less(site.result(), 3, 2) + ") && !("
                                    + less(data.type(), 1, 0) + " && " + less(site.result(), 2, 3) + ")",
                            a,
                            b,
                            fromA,
                            fromB);
        }));
    }

    /** The template that compares two numbers, by their places among the arguments. */
    static String less(JavaType type, int left, int right) {
        return Types.isBig(type) ? "#" + left + ".compareTo(#" + right + ") < 0" : "#" + left + " < #" + right;
    }
}

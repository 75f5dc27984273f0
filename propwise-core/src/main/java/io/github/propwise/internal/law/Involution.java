package io.github.propwise.internal.law;

import java.util.Map;
import java.util.function.Consumer;

/** Doing it twice undoes it. */
final class Involution implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        Operation.Slot data = site.data();
        boolean alone = site.operation.parameters().size() == (data == null || data.isReceiver() ? 0 : 1);
        Support support = data == null ? null : site.support("involution", data, alone);
        Sameness sameness = support == null ? null : Sameness.of(site.program, site.result());
        if (data == null || support == null || sameness == null) {
            return;
        }
        String f = site.name();
        found.accept(site.law(
                "involution", f + "UndoesItself", f + "(" + f + "(x)) == x", support, Input.Range.FINITE, s -> {
                    Expr once = s.result("once", site.operation, Map.of());
                    Expr twice = s.result("twice", site.operation, Map.of(data, once));
                    s.then().same(sameness, "a second " + f + " undoes the first", s.input(data), twice);
                }));
    }
}

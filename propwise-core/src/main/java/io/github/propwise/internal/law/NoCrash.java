package io.github.propwise.internal.law;

import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.source.Body;
import io.github.propwise.model.Evidence;
import java.util.Map;
import java.util.function.Consumer;

/** A call never fails by accident. */
final class NoCrash implements Rule {
    private static final Support SUPPORT =
            new Support(Evidence.STRUCTURE, "no valid input should make it fail by accident");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        MethodInfo method = site.operation.method();
        if (method.isPrivate()
                || method.body() == Body.ACCESSOR
                || site.operation.slots().isEmpty()
                || (method.isConstructor() && site.program.isSubtype(method.owner(), "java.lang.Throwable"))) {
            return;
        }
        String f = site.name();
        found.accept(site.law(
                Law.NO_CRASH,
                f + "DoesNotCrash",
                f + " throws only on purpose",
                SUPPORT,
                Input.Range.ANY,
                s -> s.run(s.call(site.operation, Map.of()))));
    }
}

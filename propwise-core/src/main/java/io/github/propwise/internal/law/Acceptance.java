package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What a class encodes or formats, its own check accepts. */
final class Acceptance implements Rule {
    private static final Set<String> WRITERS =
            Set.of("encode", "format", "to", "normalize", "normalise", "sanitize", "sanitise");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        List<String> words = site.words;
        if (!WRITERS.contains(words.get(0))
                || site.operation.parameters().isEmpty()
                || Types.size(site.result()) == null) {
            return;
        }
        // As encodeHex has isHex or isValidHex, and a plain normalize has isValid.
        String format = words.size() > 1 ? words.get(1) : "valid";
        site.siblings(it -> it.returnType() == JavaType.Primitive.BOOLEAN
                        && it.parameterTypes().equals(List.of(site.result()))
                        && (it.name().equalsIgnoreCase("is" + format)
                                || it.name().equalsIgnoreCase("isValid" + format)))
                .findFirst()
                .ifPresent(check -> found.accept(law(site, check)));
    }

    private static Law law(Site site, Operation check) {
        String f = site.name();
        Support support = new Support(Evidence.NAME, "the names " + f + " and " + check.name());
        String name = check.name() + "Accepts" + Types.capitalized(f);
        return site.law(
                "acceptance",
                List.of(site.operation.method(), check.method()),
                name,
                check.name() + "(" + f + "(x))",
                support,
                Input.Range.FINITE,
                s -> {
                    Expr result = s.result("result", site.operation, Map.of());
                    Expr accepted = s.then().let("accepted", s.call(check, Map.of(check.slot(0), result)));
                    s.holds(check.name() + " accepts what " + f + " gives", "#0", accepted);
                });
    }
}

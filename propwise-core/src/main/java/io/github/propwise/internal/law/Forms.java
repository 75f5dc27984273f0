package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A method that gives its result as text must agree with its twin that gives characters or bytes. */
final class Forms implements Rule {
    private static final Pattern AS_TEXT = Pattern.compile("(.+?)(?:To|As)?String");

    @Override
    public void infer(Site site, Consumer<Law> found) {
        MethodInfo method = site.operation.method();
        if (!site.result().equals(JavaType.STRING) || method.parameters().isEmpty()) {
            return;
        }
        Matcher name = AS_TEXT.matcher(method.name());
        if (name.matches()) {
            site.siblings(it -> it.name().equals(name.group(1))
                            && it.parameterTypes().equals(method.parameterTypes()))
                    .filter(it -> it.result().is("char[]")
                            || (it.result().is("byte[]") && site.words.get(0).equals("encode")))
                    .findFirst()
                    .ifPresent(raw -> found.accept(law(site, raw)));
        }
    }

    private static Law law(Site site, Operation raw) {
        String f = site.name();
        String claim = f + " gives the text of " + raw.name();
        String text = raw.result().is("char[]")
                ? "new java.lang.String(#0)"
                : "new java.lang.String(#0, java.nio.charset.StandardCharsets.UTF_8)";
        Support support = new Support(Evidence.NAME, "the names " + f + " and " + raw.name());
        return site.law(
                "equivalence",
                List.of(site.operation.method(), raw.method()),
                f + "IsTheTextOf" + Types.capitalized(raw.name()),
                claim,
                support,
                Input.Range.ANY,
                s -> {
                    Expr result = s.result("result", site.operation, Map.of());
                    Expr twin = s.result("twin", raw, Twins.sameInputs(s, site.operation, raw));
                    s.then().same(claim, Expr.of(JavaType.STRING, text, twin), result);
                });
    }
}

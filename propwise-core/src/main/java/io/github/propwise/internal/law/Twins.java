package io.github.propwise.internal.law;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.Words;
import io.github.propwise.model.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Two methods of a class must agree: a fast and a slow one, a test and its negation, a search from either end. */
final class Twins implements Rule {
    @Override
    public void infer(Site site, Consumer<Law> found) {
        List<String> words = site.words;
        String f = site.name();
        int last = words.indexOf("last");
        if (last >= 0
                && words.contains("index")
                && site.result() == JavaType.Primitive.INT
                && site.operation.parameters().size() <= 2
                && site.operation.parameters().stream()
                        .noneMatch(it -> it.name().matches("(?i).*(?:index|pos|start|from|toler).*"))) {
            twin(site, without(words, last))
                    .ifPresent(first -> found.accept(law(
                            site,
                            first,
                            "finds what " + first.name() + " finds",
                            "FindsWhat" + Types.capitalized(first.name()) + "Finds",
                            "#0 >= 0",
                            "#0 >= 0")));
        }
        if (words.equals(List.of("contains")) && Types.isBoolean(site.result())) {
            twin(site, List.of("index", "of"))
                    .filter(it -> it.result() == JavaType.Primitive.INT)
                    .ifPresent(index -> found.accept(
                            law(site, index, "agrees with indexOf", "AgreesWithIndexOf", "#0", "#0 >= 0")));
        }
        int not = words.indexOf("not");
        if (not > 0 && site.result() == JavaType.Primitive.BOOLEAN) {
            twin(site, without(words, not))
                    .filter(it -> it.result() == JavaType.Primitive.BOOLEAN)
                    .ifPresent(plain -> found.accept(law(
                            site,
                            plain,
                            "is the opposite of " + plain.name(),
                            "IsTheOppositeOf" + Types.capitalized(plain.name()),
                            "#0",
                            "!#0")));
        }
        String variant = words.size() > 1 ? Cues.word("twin", words) : null;
        if (variant != null) {
            List<String> stem = without(words, words.indexOf(variant));
            site.siblings(it -> isVariant(it.name(), stem, f)
                            && it.parameterTypes()
                                    .equals(site.operation.method().parameterTypes()))
                    .filter(it -> it.result().equals(site.result()))
                    .findFirst()
                    .ifPresent(other -> same(site, other, found));
        }
    }

    /** The plain method, or of two variants the one that sorts first, so that each pair is found once. */
    private static boolean isVariant(String name, List<String> stem, String own) {
        List<String> words = Words.of(name);
        String variant = Cues.word("twin", words);
        return words.equals(stem)
                || (variant != null
                        && name.compareTo(own) < 0
                        && without(words, words.indexOf(variant)).equals(stem));
    }

    private static List<String> without(List<String> words, int index) {
        List<String> rest = new ArrayList<>(words);
        rest.remove(index);
        return rest;
    }

    private static Optional<Operation> twin(Site site, List<String> words) {
        String name = String.join("", words);
        return site.siblings(it -> it.name().equalsIgnoreCase(name)
                        && it.parameterTypes().equals(site.operation.method().parameterTypes()))
                .findFirst();
    }

    static Map<Operation.Slot, Expr> sameInputs(Script script, Operation first, Operation second) {
        Map<Operation.Slot, Expr> filled = new HashMap<>();
        for (int i = 0; i < first.slots().size(); i++) {
            filled.put(second.slots().get(i), script.input(first.slots().get(i)));
        }
        return filled;
    }

    private static Law law(Site site, Operation other, String claim, String name, String own, String theirs) {
        String f = site.name();
        Support support = new Support(Evidence.NAME, "the names " + f + " and " + other.name());
        return site.law(
                "equivalence",
                List.of(site.operation.method(), other.method()),
                f + name,
                f + " " + claim,
                support,
                Input.Range.ANY,
                s -> {
                    Expr result = s.result("result", site.operation, Map.of());
                    Expr twin = s.result("twin", other, sameInputs(s, site.operation, other));
                    s.then()
                            .same(
                                    f + " " + claim,
                                    Expr.of(JavaType.Primitive.BOOLEAN, theirs, twin),
                                    Expr.of(JavaType.Primitive.BOOLEAN, own, result));
                });
    }

    private static void same(Site site, Operation other, Consumer<Law> found) {
        Sameness sameness = Sameness.of(site.program, site.result());
        if (sameness == null || Types.isFloating(site.result())) {
            return;
        }
        String f = site.name();
        Support support = new Support(Evidence.NAME, "the names " + f + " and " + other.name());
        String name = f + "AgreesWith" + Types.capitalized(other.name());
        found.accept(site.law(
                "equivalence",
                List.of(site.operation.method(), other.method()),
                name,
                f + "(x) == " + other.name() + "(x)",
                support,
                Input.Range.ANY,
                s -> {
                    Expr result = s.result("result", site.operation, Map.of());
                    Expr twin = s.result("twin", other, sameInputs(s, site.operation, other));
                    s.then().same(sameness, f + " agrees with " + other.name(), twin, result);
                }));
    }
}

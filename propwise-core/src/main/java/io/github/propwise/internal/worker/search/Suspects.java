package io.github.propwise.internal.worker.search;

import io.github.propwise.internal.base.recorded.Recorded;
import io.github.propwise.internal.worker.search.Suspect.Kind;
import io.github.propwise.internal.worker.search.Suspect.Response;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a failing input that matter, by changing one at a time. */
public final class Suspects {
    private static final int MAX_PLACES = 60;
    private static final int REDRAWS = 4;
    /** How many redraws to try where most inputs fail, so that a few would all fail by chance. */
    private static final int PATIENT_REDRAWS = 32;

    private static final int MAX_OPTIONS = 8;
    private static final int MAX_CURES = 3;
    private static final long FAR = 1_000;

    private final Function<Recipe, Response> run;
    private final Sampler sampler;

    /** {@code run} says {@code FAILS} only for the failure that is to be explained. */
    public Suspects(Function<Recipe, Response> run, Sampler sampler) {
        this.run = run;
        this.sampler = sampler;
    }

    /** Takes an input that is {@linkplain Normalizer normalized}. */
    public List<Suspect> of(Recipe failing) {
        Map<List<Integer>, Kind> kinds = new LinkedHashMap<>();
        collect(new Node(failing, null, 0), kinds);
        Map<List<Integer>, Recipe> cures = IntStream.of(REDRAWS, PATIENT_REDRAWS)
                .mapToObj(redraws -> cures(failing, kinds, redraws))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse(Map.of());
        List<Suspect> suspects = new ArrayList<>();
        kinds.forEach((path, kind) -> {
            Node node = Node.at(failing, path);
            Set<Oddity> oddities = oddities(node, kind);
            boolean matters = cures.containsKey(path)
                    || oddities.stream().anyMatch(it -> it.isExtreme() || it == Oddity.NEGATIVE);
            Response low = Response.UNTRIED;
            Response high = Response.UNTRIED;
            if (kind == Kind.WHOLE_NUMBER) {
                // Every index into an empty text fails, so an index can be told as the cause only after the text is
                // made longer.
                List<Node> cured = cures.entrySet().stream()
                        .filter(it -> !isPrefix(it.getKey(), path))
                        .limit(MAX_CURES)
                        .map(it -> Node.at(it.getValue(), path))
                        .toList();
                low = far(cured, -1);
                high = far(cured, 1);
                matters |= low == Response.FAILS || high == Response.FAILS;
                low = graver(low, far(List.of(node), -1));
                high = graver(high, far(List.of(node), 1));
            }
            if (matters) {
                suspects.add(new Suspect(path, kind, oddities, low, high));
            }
        });
        return suspects;
    }

    /**
     * By place, a change that ends the failure. Where none passes, a change that fails elsewhere counts, and so does a
     * text that the code rejects, since a parser rejects nearly every other one.
     */
    private Map<List<Integer>, Recipe> cures(Recipe failing, Map<List<Integer>, Kind> kinds, int redraws) {
        Map<List<Integer>, Recipe> passing = new LinkedHashMap<>();
        Map<List<Integer>, Recipe> refused = new LinkedHashMap<>();
        kinds.forEach((path, kind) -> {
            for (Recipe variant :
                    variants(Node.at(failing, path), kind, redraws).toList()) {
                Response response = run.apply(variant);
                if (response == Response.PASSES) {
                    passing.put(path, variant);
                    break;
                }
                if (response == Response.FAILS_OTHERWISE || (response == Response.REJECTS && kind == Kind.TEXT)) {
                    refused.putIfAbsent(path, variant);
                }
            }
        });
        return passing.isEmpty() ? refused : passing;
    }

    private static boolean isPrefix(List<Integer> start, List<Integer> path) {
        return start.size() <= path.size() && start.equals(path.subList(0, start.size()));
    }

    private static void collect(Node node, Map<List<Integer>, Kind> kinds) {
        Kind kind = kind(node.recipe());
        if (kind != null && kinds.size() < MAX_PLACES) {
            kinds.put(node.path(), kind);
        }
        for (int i = 0;
                (kind == null || kind == Kind.SIZE) && i < node.recipe().parts().size();
                i++) {
            collect(new Node(node.recipe().parts().get(i), node, i), kinds);
        }
    }

    /** Null for what only holds other parts. */
    private static @Nullable Kind kind(Recipe recipe) {
        Object literal = recipe.literal();
        if (literal instanceof String || recipe.gen() instanceof CompiledGen.Text) {
            return Kind.TEXT;
        }
        if (literal instanceof Number) {
            return Boxes.isReal(literal) ? Kind.FRACTION : Kind.WHOLE_NUMBER;
        }
        if (literal instanceof Recorded.Bytes) {
            return Kind.BYTES;
        }
        if (literal != null) {
            return literal instanceof Character ? Kind.CHARACTER : Kind.CHOICE;
        }
        if (recipe.gen() instanceof CompiledGen.Sequence items) {
            return "[B".equals(items.arrayClass()) ? Kind.BYTES : Kind.SIZE;
        }
        return recipe.gen() instanceof CompiledGen.OneOf && isConstant(recipe) ? Kind.CHOICE : null;
    }

    private static boolean isConstant(Recipe recipe) {
        return recipe.gen() instanceof CompiledGen.OneOf
                ? isConstant(recipe.parts().get(0))
                : recipe.gen() instanceof CompiledGen.Built && recipe.parts().isEmpty();
    }

    /** Whole inputs that differ from the node's in that place alone. */
    private Stream<Recipe> variants(Node node, Kind kind, int redraws) {
        Recipe recipe = node.recipe();
        Object literal = recipe.literal();
        Stream<Recipe> redrawn =
                IntStream.range(0, redraws).mapToObj(i -> node.replace(sampler.drawEveryday(recipe.gen())));
        if (literal instanceof Boolean flag) {
            return Stream.ofNullable(node.replaceValue(!flag));
        }
        if (literal != null) {
            return Stream.concat(
                    OrdinaryValues.insteadOf(literal).stream()
                            .map(node::replaceValue)
                            .filter(Objects::nonNull),
                    redrawn);
        }
        if (recipe.gen() instanceof CompiledGen.OneOf choice) {
            return IntStream.range(0, Math.min(MAX_OPTIONS, choice.options().size()))
                    .mapToObj(i -> node.replace(Recipe.chosen(
                            choice, i, sampler.drawEveryday(choice.options().get(i)))));
        }
        Stream<Recipe> resized =
                IntStream.of(1, 1, 1, 2, 3, 4, 8, 32, -1).boxed().flatMap(by -> resized(node, by));
        return kind == Kind.SIZE ? resized : Stream.concat(resized, redrawn);
    }

    private Stream<Recipe> resized(Node node, int by) {
        Recipe recipe = node.recipe();
        int count = recipe.parts().size() + by;
        if (count < 0 || !Domains.holds(recipe.gen(), count)) {
            return Stream.empty();
        }
        List<Recipe> parts = new ArrayList<>(by < 0 ? recipe.parts().subList(0, count) : recipe.parts());
        while (parts.size() < count) {
            parts.add(sampler.drawEveryday(recipe.gen().children().get(0)));
        }
        return Stream.of(node.replace(recipe.with(parts)));
    }

    /** The oddities that count. There are none when the generator has no plainer value. */
    private Set<Oddity> oddities(Node node, Kind kind) {
        Object literal = node.recipe().literal();
        Set<Oddity> oddities = EnumSet.noneOf(Oddity.class);
        if (literal != null) {
            for (Object other : OrdinaryValues.insteadOf(literal)) {
                if (node.replaceValue(other) != null) {
                    Oddity.of(literal).stream()
                            .filter(it -> !Oddity.of(other).contains(it))
                            .forEach(oddities::add);
                }
            }
        } else if (kind != Kind.CHOICE
                && node.recipe().parts().isEmpty()
                && IntStream.range(0, REDRAWS)
                        .boxed()
                        .flatMap(i -> resized(node, 1))
                        .noneMatch(it -> run.apply(it) == Response.FAILS)) {
            oddities.add(Oddity.EMPTY);
        }
        return oddities;
    }

    /** The gravest response to the furthest number that the generator has, in the direction of the sign. */
    private Response far(List<Node> places, int sign) {
        Response gravest = Response.UNTRIED;
        for (Node place : places) {
            Object value = Objects.requireNonNull(place.recipe().literal());
            long ahead = sign * Boxes.whole(value);
            // For a number near the end of its type, a moderate number is tried, since there is none beyond it.
            boolean extreme = ahead < -Long.MAX_VALUE || ahead > Integer.MAX_VALUE / 2;
            Response response = LongStream.of(extreme ? FAR : Math.max(FAR, 2 * ahead), 100, 20, 1, ahead + 1)
                    .filter(it -> (it > ahead && it > 0) || (extreme && it == FAR))
                    .mapToObj(it -> place.replaceValue(Boxes.like(value, sign * it)))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(run)
                    .orElse(Response.UNTRIED);
            gravest = graver(gravest, response);
        }
        return gravest;
    }

    private static Response graver(Response one, Response other) {
        return one.compareTo(other) < 0 ? other : one;
    }
}

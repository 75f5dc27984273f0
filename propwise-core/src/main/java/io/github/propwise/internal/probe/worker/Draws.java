package io.github.propwise.internal.probe.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quicktheories.core.RandomnessSource;
import org.quicktheories.impl.Constraint;

/** Draws recipes from the engine's source of choices. Values of one shape are often equal, or neighbours. */
record Draws(RandomnessSource source) {
    private static final int STEPS = 1 << 20;

    long between(long min, long max) {
        return min == max ? min : source.next(Constraint.between(min, max));
    }

    private boolean oneIn(int chances) {
        return between(1, chances) == chances;
    }

    Recipe draw(Shape shape) {
        return switch (shape.kind) {
            case LITERAL -> new Recipe(shape, shape.values.get((int) between(0, shape.values.size() - 1L)), List.of());
            case NUMBER -> new Recipe(shape, number(shape), List.of());
            case TEXT, ITEMS ->
                new Recipe(
                        shape,
                        0,
                        parts(
                                Collections.nCopies((int) between(shape.min, shape.max), shape.parts.get(0)),
                                shape.kind == Shape.Kind.ITEMS && shape.max < 10 ? 6 : 0));
            case MADE -> new Recipe(shape, 0, parts(shape.parts, 3));
            case CHOICE -> choose(shape);
        };
    }

    private Object number(Shape shape) {
        if (!shape.isFloating()) {
            return shape.box(between(shape.bound(0), shape.bound(1)));
        }
        double min = ((Number) shape.values.get(0)).doubleValue();
        double max = ((Number) shape.values.get(1)).doubleValue();
        return shape.boxFloating(min + (max - min) * (double) between(0, STEPS) / STEPS);
    }

    private Recipe choose(Shape shape) {
        long total = 0;
        for (Object weight : shape.values) {
            total += (Integer) weight;
        }
        long rest = between(1, total);
        int index = 0;
        while (rest > (Integer) shape.values.get(index)) {
            rest -= (Integer) shape.values.get(index++);
        }
        return new Recipe(shape, index, List.of(draw(shape.parts.get(index))));
    }

    /** One part in {@code chances} is derived from an earlier one. */
    private List<Recipe> parts(List<Shape> shapes, int chances) {
        List<Recipe> parts = new ArrayList<>(shapes.size());
        for (Shape shape : shapes) {
            Recipe related = chances > 0 && !parts.isEmpty() && oneIn(chances)
                    ? related(shape, parts.get((int) between(0, parts.size() - 1L)))
                    : null;
            parts.add(related == null ? draw(shape) : related);
        }
        return parts;
    }

    private @Nullable Recipe related(Shape shape, Recipe earlier) {
        if (earlier.shape() == shape) {
            return oneIn(3) ? earlier : vary(earlier);
        }
        Recipe at = earlier;
        while (at.leaf() == null && !at.parts().isEmpty()) {
            at = at.parts().get((int) between(0, at.parts().size() - 1L));
        }
        Object leaf = at.leaf();
        Recipe same = leaf == null ? null : shape.find(leaf);
        return same == null || oneIn(2) ? same : shift(same, between(0, 1) * 2 - 1);
    }

    /** A neighbour: all numbers moved by one, one piece fewer, or one part drawn again. */
    Recipe vary(Recipe recipe) {
        if (oneIn(4)) {
            return shift(recipe, between(0, 1) * 2 - 1);
        }
        List<Recipe> parts = recipe.parts();
        if (parts.isEmpty() || recipe.leaf() != null) {
            return draw(recipe.shape());
        }
        boolean sized = recipe.shape().kind == Shape.Kind.TEXT || recipe.shape().kind == Shape.Kind.ITEMS;
        if (sized && parts.size() > recipe.shape().min && oneIn(3)) {
            return recipe.with(parts.subList(0, (int) between(recipe.shape().min, parts.size() - 1L)));
        }
        int index = (int) between(0, parts.size() - 1L);
        return recipe.with(index, vary(parts.get(index)));
    }

    private static Recipe shift(Recipe recipe, long by) {
        Object leaf = recipe.leaf();
        if (leaf instanceof Integer || leaf instanceof Long) {
            Recipe moved = recipe.shape()
                    .find(leaf instanceof Integer number ? (Object) (int) (number + by) : (Object) ((Long) leaf + by));
            return moved == null ? recipe : moved;
        }
        return recipe.with(recipe.parts().stream().map(part -> shift(part, by)).toList());
    }
}

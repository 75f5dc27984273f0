package io.github.propwise.internal.infer.input.plain;

import io.github.propwise.internal.infer.input.Gen;
import io.github.propwise.internal.infer.input.constraint.Domain;
import io.github.propwise.internal.infer.input.constraint.InputConstraints;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.read.program.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Generators of primitives: small values, the edges of the type, and the constants of the code. */
public final class Numbers {
    private static final int MAX_LITERALS = 10;
    private static final List<Object> CHARS = "aZ0 ,.-_/\\\"'\n\t\0\u00e9\u00a0\u20ac"
            .chars()
            .<Object>mapToObj(c -> (char) c)
            .toList();
    private static final List<Double> FINITE = List.of(0.0, 1.0, -1.0, 0.5, 0.1, 1e-9, 1e15);
    private static final List<Double> SPECIAL =
            List.of(0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    private Numbers() {}

    public static Gen of(JavaType.Primitive type, InputConstraints constraints) {
        return switch (type) {
            case BOOLEAN, VOID -> new Gen.Literals(type, List.of(false, true));
            case CHAR -> chars(constraints);
            case FLOAT, DOUBLE -> floating(type, constraints.ofNumber());
            case BYTE, SHORT, INT, LONG -> whole(type, constraints.ofNumber());
        };
    }

    private static Gen chars(InputConstraints constraints) {
        JavaType.Primitive type = JavaType.Primitive.CHAR;
        if (constraints.range() == Input.Range.FEW) {
            return new Gen.Integral(type, 'a', 'h');
        }
        Gen base = new Gen.Named(
                "chars",
                new Gen.OneOf(
                        type,
                        List.of(
                                new Gen.Choice(3, new Gen.Literals(type, CHARS)),
                                new Gen.Choice(3, new Gen.Integral(type, ' ', '~')),
                                new Gen.Choice(1, new Gen.Integral(type, 0, Character.MIN_SURROGATE - 1)))));
        Gen gen = withLiterals(
                base,
                constraints,
                Stream.concat(
                                constraints.examples().stream(),
                                Texts.characters(constraints).map(it -> it.charAt(0)))
                        .filter(it -> !CHARS.contains(it)));
        return new Gen.Open(gen, 0, Character.MIN_SURROGATE - 1);
    }

    private static Gen whole(JavaType.Primitive type, InputConstraints constraints) {
        int bits = switch (type) {
            case BYTE -> 7;
            case SHORT -> 15;
            case INT -> 31;
            default -> 63;
        };
        Domain full = new Domain(-1L << bits, ~(-1L << bits));
        Domain limits = switch (constraints.range()) {
            case SMALL -> constraints.domain().within(new Domain(-20, 20)).within(full);
            case FEW -> constraints.domain().within(new Domain(1, 40)).within(full);
            default -> constraints.domain().within(full);
        };
        if (constraints.ordinary()
                && constraints.range() != Input.Range.FEW
                && limits.contains(1)
                && limits.contains(20)) {
            return ordinary(type, limits, constraints);
        }
        long near = Math.max(limits.min(), Math.min(0, limits.max()));
        Domain small = limits.within(new Domain(near - 4, near + (constraints.range() == Input.Range.FEW ? 7 : 4)));
        List<Gen.Choice> choices =
                new ArrayList<>(List.of(new Gen.Choice(3, new Gen.Integral(type, small.min(), small.max()))));
        if (!limits.contains(1_000) && !limits.contains(-1_000)) {
            choices.add(new Gen.Choice(1, new Gen.Integral(type, limits.min(), limits.max())));
            if (bits == 7 && limits.equals(full)) {
                choices.set(1, new Gen.Choice(4, choices.get(1).gen()));
            }
        } else {
            List<Object> edges = LongStream.of(
                            full.max(),
                            full.min(),
                            limits.max(),
                            limits.min(),
                            limits.max() - 1,
                            -1,
                            127,
                            128,
                            255,
                            256,
                            65_535,
                            65_536,
                            1L << 30,
                            1L << 31,
                            1L << 32,
                            (1L << 53) + 1)
                    .filter(it -> it >= limits.min() && it <= limits.max())
                    .distinct()
                    .mapToObj(it -> box(type, it))
                    .toList();
            Domain medium = limits.within(new Domain(-100, near + 100));
            choices.add(new Gen.Choice(2, new Gen.Integral(type, medium.min(), medium.max())));
            choices.add(new Gen.Choice(2, new Gen.Literals(type, edges)));
            choices.add(new Gen.Choice(1, new Gen.Integral(type, limits.min(), limits.max())));
        }
        String plain = (constraints.range() == Input.Range.SMALL
                        ? "small" + Types.word(type)
                        : constraints.range() == Input.Range.FEW ? "few" + Types.word(type) : type.erasure())
                + "s";
        String name = constraints.domain().equals(Domain.ALL)
                ? plain
                : type.erasure() + "s" + bound("From", limits.min(), full) + bound("To", limits.max(), full);
        Gen base = new Gen.Named(name, small.equals(limits) ? choices.get(0).gen() : new Gen.OneOf(type, choices));
        // A constant's neighbours lie on the other side of its comparison.
        Stream<Object> literals = Stream.concat(
                        constraints.literals().stream()
                                .filter(Long.class::isInstance)
                                .map(Long.class::cast)
                                .filter(it -> Math.abs(it) > 4)
                                .limit(5)
                                .flatMap(it -> Stream.of(it, it + 1, it - 1)),
                        constraints.examples().stream()
                                .filter(Number.class::isInstance)
                                .map(it -> ((Number) it).longValue()))
                .filter(it -> it >= limits.min() && it <= limits.max() && (it < small.min() || it > small.max()))
                .map(it -> box(type, it));
        return constraints.range() == Input.Range.FEW
                ? base
                : new Gen.Open(withLiterals(base, constraints, literals), limits.min(), limits.max());
    }

    /** Mostly one of a few, so that ids and codes in different objects often match. The search may go further. */
    private static Gen ordinary(JavaType.Primitive type, Domain limits, InputConstraints constraints) {
        Domain wide = limits.within(new Domain(0, 100));
        Gen base = new Gen.Named(
                "ordinary" + Types.word(type) + "s",
                Gen.either(
                        3, new Gen.Integral(type, wide.min(), 3), 1, new Gen.Integral(type, wide.min(), wide.max())));
        Stream<Object> examples = constraints.examples().stream()
                .flatMap(it -> it instanceof Number number ? Stream.of(number.longValue()) : Stream.empty())
                .filter(it -> limits.contains((double) it) && !wide.contains((double) it))
                .map(it -> box(type, it));
        return new Gen.Open(withLiterals(base, constraints, examples), limits.min(), limits.max());
    }

    private static String bound(String word, long limit, Domain full) {
        return limit == full.min() || limit == full.max()
                ? ""
                : word + Long.toString(limit).replace("-", "Minus");
    }

    public static Object box(JavaType.Primitive type, long value) {
        return switch (type) {
            case CHAR -> Character.valueOf((char) value);
            case BYTE -> Byte.valueOf((byte) value);
            case SHORT -> Short.valueOf((short) value);
            case INT -> Integer.valueOf((int) value);
            default -> Long.valueOf(value);
        };
    }

    private static Gen floating(JavaType.Primitive type, InputConstraints constraints) {
        Domain domain = constraints.domain();
        Domain near = domain.within(new Domain(-20, 20));
        String plural = Types.word(type) + "s";
        if (constraints.range() == Input.Range.SMALL || constraints.range() == Input.Range.FEW) {
            // Whole numbers add and multiply without rounding.
            return new Gen.Named(
                    "small" + plural,
                    Gen.mapped(
                            type,
                            "(" + type.erasure() + ") #0",
                            new Gen.Integral(
                                    JavaType.Primitive.INT, Math.max(near.min(), 1), Math.max(near.max(), 1))));
        }
        boolean special = !constraints.ordinary()
                && (constraints.range() == Input.Range.ANY || constraints.range() == Input.Range.OUTSIZED)
                && domain.equals(Domain.ALL);
        Domain wide = domain.within(new Domain(-1_000_000, 1_000_000));
        List<Gen.Choice> choices = new ArrayList<>();
        List<Object> edges = Stream.concat(FINITE.stream(), Stream.of((double) wide.min()))
                .filter(domain::contains)
                .distinct()
                .map(it -> box(type, it))
                .toList();
        choices.add(new Gen.Choice(2, new Gen.Literals(type, edges)));
        choices.add(new Gen.Choice(2, new Gen.Floating(type, (double) near.min(), (double) near.max())));
        choices.add(new Gen.Choice(1, new Gen.Floating(type, (double) wide.min(), (double) wide.max())));
        if (special) {
            choices.add(new Gen.Choice(
                    2,
                    new Gen.Literals(
                            type, SPECIAL.stream().map(it -> box(type, it)).toList())));
        }
        Gen base = new Gen.Named(
                special ? type.erasure() + "s" : domain.equals(Domain.ALL) ? "finite" + plural : constraints.name(),
                new Gen.OneOf(type, choices));
        Gen gen = withLiterals(
                base,
                constraints,
                Stream.concat(
                                constraints.literals().stream().filter(Double.class::isInstance),
                                constraints.examples().stream())
                        .filter(Number.class::isInstance)
                        .map(it -> ((Number) it).doubleValue())
                        .filter(it -> Float.isFinite(it.floatValue())
                                && domain.contains(it)
                                && !FINITE.contains(it)
                                && !it.equals(-0.0))
                        .map(it -> box(type, it.doubleValue())));
        return new Gen.Open(gen, domain.min(), domain.max());
    }

    public static Object box(JavaType.Primitive type, double value) {
        return type == JavaType.Primitive.FLOAT ? (Object) (float) value : (Object) value;
    }

    private static Gen withLiterals(Gen base, InputConstraints constraints, Stream<Object> literals) {
        List<Object> values = literals.distinct().limit(MAX_LITERALS).toList();
        return values.isEmpty()
                ? base
                : new Gen.Named(constraints.name(), Gen.either(2, base, 1, new Gen.Literals(base.type(), values)));
    }
}

package io.github.propwise.internal.probe;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.code.Block;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.probe.worker.Shape;
import io.github.propwise.internal.program.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns generators into the shapes that a worker draws from, and collects the makers that one harness needs. */
final class GenShapes implements Gen.Visitor<Shape> {
    private final List<String> makers = new ArrayList<>();
    private final Map<String, Integer> makerByCode = new HashMap<>();
    private final Map<Integer, Shape> constants = new HashMap<>();
    private final IdentityHashMap<Gen, Shape> shapes = new IdentityHashMap<>();

    /** The body of each maker, by its id. It takes {@code Object[] parts$}. */
    List<String> makers() {
        return makers;
    }

    /** One generator object has one shape, so that its values can be each other's neighbours. */
    Shape of(Gen gen) {
        Shape shape = shapes.get(gen);
        if (shape == null) {
            shape = gen.accept(this);
            shapes.put(gen, shape);
        }
        return shape;
    }

    @Override
    public Shape named(Gen.Named gen) {
        return of(gen.gen());
    }

    @Override
    public Shape open(Gen.Open gen) {
        return of(gen.gen());
    }

    @Override
    public Shape answer(Gen.Answer gen) {
        return of(gen.gen());
    }

    @Override
    public Shape literals(Gen.Literals gen) {
        return new Shape(Shape.Kind.LITERAL, gen.values(), List.of(), 0, 0, "");
    }

    @Override
    public Shape constants(Gen.Constants gen) {
        List<Shape> values = gen.values().stream()
                .map(value -> constants.computeIfAbsent(
                        maker(CodeBlock.of(""), gen.type(), value), maker -> made(maker, List.of())))
                .toList();
        return new Shape(Shape.Kind.CHOICE, Collections.nCopies(values.size(), 1), values, 0, 0, "");
    }

    @Override
    public Shape integral(Gen.Integral gen) {
        return new Shape(Shape.Kind.NUMBER, List.of(gen.box(gen.min()), gen.box(gen.max())), List.of(), 0, 0, "");
    }

    @Override
    public Shape floating(Gen.Floating gen) {
        return new Shape(Shape.Kind.NUMBER, List.of(gen.box(gen.min()), gen.box(gen.max())), List.of(), 0, 0, "");
    }

    @Override
    public Shape text(Gen.Text gen) {
        return new Shape(Shape.Kind.TEXT, List.of(), List.of(of(gen.piece())), gen.min(), gen.max(), gen.separator());
    }

    @Override
    public Shape sequence(Gen.Sequence gen) {
        String array = gen.type() instanceof JavaType.Array ? descriptor(gen.type()) : "";
        return new Shape(Shape.Kind.ITEMS, List.of(), List.of(of(gen.element())), gen.min(), gen.max(), array);
    }

    @Override
    public Shape oneOf(Gen.OneOf gen) {
        return new Shape(
                Shape.Kind.CHOICE,
                gen.choices().stream().<Object>map(Gen.Choice::weight).toList(),
                gen.choices().stream().map(it -> of(it.gen())).toList(),
                0,
                0,
                "");
    }

    @Override
    public Shape built(Gen.Built gen) {
        List<Expr> parts = new ArrayList<>();
        for (Gen.Variable part : gen.parts()) {
            JavaType type = part.gen().type();
            parts.add(new Expr(type, CodeBlock.of("(($T) parts$$[$L])", type.typeName(), parts.size())));
        }
        CodeBlock.Builder statements = CodeBlock.builder();
        Expr value = gen.construction().write(parts, Block.of(statements, Set.of()));
        List<Shape> partShapes =
                gen.parts().stream().map(part -> of(part.gen())).toList();
        return made(maker(statements.build(), gen.type(), value.code()), partShapes);
    }

    private int maker(CodeBlock statements, JavaType type, CodeBlock value) {
        CodeBlock body = CodeBlock.of("$L $T value$$ = $L; return value$$;", statements, type.typeName(), value);
        return makerByCode.computeIfAbsent(body.toString(), code -> {
            makers.add(code);
            return makers.size() - 1;
        });
    }

    private static Shape made(int maker, List<Shape> parts) {
        return new Shape(Shape.Kind.MADE, List.of(), parts, maker, 0, "");
    }

    private static String descriptor(JavaType type) {
        if (type instanceof JavaType.Array array) {
            return "[" + descriptor(array.component());
        }
        return type instanceof JavaType.Primitive primitive ? primitive.descriptor() : "L" + type.erasure() + ";";
    }
}
